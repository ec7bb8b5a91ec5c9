import { html } from 'lit';
import type { IconNode } from 'lucide';
import { icon } from './icon.ts';

/** A button that shows only an icon. `label` is its name and its tooltip. */
export function iconButton(shape: IconNode, label: string, onClick: (event: MouseEvent) => unknown, disabled = false) {
  return html`<button
    type="button"
    class="quiet square"
    aria-label=${label}
    title=${label}
    ?disabled=${disabled}
    @click=${onClick}
  >
    ${icon(shape)}
  </button>`;
}
