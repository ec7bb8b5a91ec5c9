import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { describeDoctrine } from '#engine/presets/describe-doctrine.ts';
import { doctrineField } from '#schemas/command-library.ts';
import { defaultOf } from '#schemas/field-values.ts';
import { own } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import { unitClasses } from '#schemas/unit-vocabulary.ts';
import './engagement-panel.ts';
import { RecordsView } from './records-view.ts';

const text = messages('doctrineEditor', {
  /** Command, title of its dialog and name of its undo step. */
  add: 'Add a Doctrine',
  /** Under the description of a Doctrine. {classes} lists unit classes. */
  defaultFor: 'New units start on it if their class is: {classes}.',
});

/** Each Doctrine's form, what it means in plain words, and the fights that it would accept. */
@customElement('elc-doctrine-editor')
export class DoctrineEditor extends RecordsView {
  protected readonly member = 'doctrines';
  protected readonly addLabel = text.add;

  protected blank() {
    return defaultOf(doctrineField);
  }

  protected renderRecord(position: number) {
    const { doctrines, defaults } = this.commandLibrary;
    const doctrine = doctrines[position]!;
    const classes = unitClasses.names.filter((name) => own(defaults, name) === doctrine.id);
    const labels = classes.map((name) => unitClasses.terms[name].label);
    return html`<elc-panes name="engagement" side="end" size="312">
      <div class="work stack">
        <h2 dir="auto">${doctrine.name || doctrine.id}</h2>
        <output class="card">
          <p>${describeDoctrine(doctrine).map((sentence) => html`${this.t(sentence)} `)}</p>
          ${classes.length > 0 ? html`<p class="muted">${this.t(text.defaultFor, { classes: labels })}</p>` : nothing}
        </output>
        <section class="card">${this.renderForm(doctrineField, `/doctrines/${position}`, { explained: true })}</section>
      </div>
      <elc-engagement-panel slot="side" .doctrine=${doctrine} .classes=${classes}></elc-engagement-panel>
    </elc-panes>`;
  }
}
