import { html } from 'lit';
import { CircleCheck, TriangleAlert } from 'lucide';
import { icon } from '#components/base/icon.ts';

/** A line that says whether something holds. The icon repeats what its colour says. */
export const verdict = (holds: boolean, content: unknown) =>
  html`<div class="row verdict ${holds ? 'success' : 'warning'}">
    ${icon(holds ? CircleCheck : TriangleAlert)}
    <div class="grow">${content}</div>
  </div>`;
