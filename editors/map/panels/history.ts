import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { messages } from '#schemas/message.ts';
import { slider } from '../controls.ts';
import type { RenderPanel } from '../panel-list.ts';

const text = messages('mapSteps', {
  /** Label of a slider that moves through the undo history. */
  step: 'Step',
  /** Shown while there is nothing to undo. */
  hint: 'Each edit is listed here. Click one to go back to it.',
});

/** The list shows this many steps on each side of the current one, and the slider reaches the rest. */
const AROUND = 25;

export const renderSteps: RenderPanel = (editor) => {
  const { session } = editor.workbench;
  const { steps, cursor } = session.history;
  const last = Math.min(steps.length - 1, cursor + AROUND);
  const shown = Array.from({ length: Math.min(last + 1, 2 * AROUND + 1) }, (_, offset) => last - offset);
  const item = (index: number) =>
    html`<li class="row">
      <button
        class="quiet link grow ${index > cursor ? 'muted' : ''}"
        aria-current=${index === cursor ? 'step' : nothing}
        @click=${() => session.moveTo(index)}
      >
        <span class="figure">${index}</span>${editor.t(steps[index]!.label)}
      </button>
    </li>`;
  return html`${
      steps.length > 1
        ? slider(editor, text.step, cursor, { min: 0, max: steps.length - 1 }, (index) => session.moveTo(index))
        : html`<p class="muted">${editor.t(text.hint)}</p>`
    }
    <ol class="plain">
      ${repeat(shown, (index) => index, item)}
    </ol>`;
};
