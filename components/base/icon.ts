import { guard } from 'lit/directives/guard.js';
import { createElement, type IconNode } from 'lucide';

/** A decorative Lucide icon. The control that holds it gives the name. */
export const icon = (shape: IconNode) =>
  guard([shape], () => createElement(shape, { class: 'icon', 'aria-hidden': 'true' }));
