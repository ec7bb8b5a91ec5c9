import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import '#components/base/rule-link.ts';
import { commandMembers } from '#schemas/command-library.ts';
import type { Field } from '#schemas/fields.ts';
import { everyClass } from './command-controls.ts';
import { LibraryView } from './library-view.ts';

const { requisitions } = commandMembers;

/** What new units start on, and what idle cities build. */
@customElement('elc-production-editor')
export class ProductionEditor extends LibraryView {
  #renderCard(field: Field, pointer: string) {
    return html`<section class="card" aria-label=${this.t(field.label)}>
      <div class="row">
        <h2>${this.t(field.label)}</h2>
        <span class="grow muted">${this.t(field.help)}</span>
        <elc-rule-link rule=${field.rule}></elc-rule-link>
      </div>
      ${this.renderForm(field, pointer)}
    </section>`;
  }

  override render() {
    return html`<div class="work stack" style="block-size: 100%">
      ${this.#renderCard(everyClass, '/defaults')} ${this.#renderCard(requisitions, '/requisitions')}
    </div>`;
  }
}
