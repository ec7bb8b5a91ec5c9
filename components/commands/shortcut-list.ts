import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ElcElement } from '../base/elc-element.ts';
import { keysLabel, type Command } from './command-registry.ts';

/** The commands that have keys, under their groups. */
@customElement('elc-shortcut-list')
export class ShortcutList extends ElcElement {
  static override styles = css`
    :host {
      columns: 17rem;
      column-gap: 28px;
    }
    section {
      margin-block-end: 14px;
      break-inside: avoid;
    }
    .row {
      padding-block: 3px;
    }
  `;

  @property({ attribute: false }) commands: readonly Command[] = [];

  override render() {
    const keyed = this.commands.filter(({ keys }) => keys?.length);
    const groups = new Set(keyed.map(({ group }) => this.t(group)));
    const row = ({ label, keys = [] }: Command) =>
      html`<div class="row">
        <dt class="grow">${this.t(label)}</dt>
        <dd class="row">${[...new Set(keys.map(keysLabel))].map((each) => html`<kbd>${each}</kbd>`)}</dd>
      </div>`;
    return [...groups].map(
      (name) =>
        html`<section>
          <h3>${name}</h3>
          <dl>${keyed.filter(({ group }) => this.t(group) === name).map(row)}</dl>
        </section>`,
    );
  }
}
