import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { FORMATION_SIZE } from '#engine/presets/check-command.ts';
import { templateField } from '#schemas/command-library.ts';
import { messages } from '#schemas/message.ts';
import { RecordsView } from './records-view.ts';

const text = messages('templateEditor', {
  /** Command, title of its dialog and name of its undo step. */
  add: 'Add a Template',
  /** Under a Template's name. */
  size: '{size, plural, one {# unit} other {# units}}. A leader with no command rating can lead {most}.',
});

/** Each Template: the Formation that cities fill. */
@customElement('elc-template-editor')
export class TemplateEditor extends RecordsView {
  protected readonly member = 'templates';
  protected readonly addLabel = text.add;

  protected blank() {
    return { rows: [{ class: 'infantry', count: 2, doctrine: this.commandLibrary.doctrines[0]?.id ?? '' }] };
  }

  protected renderRecord(position: number) {
    const { id, name, rows } = this.commandLibrary.templates![position]!;
    const size = rows.reduce((sum, { count }) => sum + count, 0);
    return html`<div class="work stack">
      <h2 dir="auto">${name || id}</h2>
      <p class="muted">${this.t(text.size, { size, most: FORMATION_SIZE })}</p>
      <section class="card">${this.renderForm(templateField, `/templates/${position}`)}</section>
    </div>`;
  }
}
