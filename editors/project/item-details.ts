import { css, html, nothing } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { Braces } from 'lucide';
import { dependOn, nameOfItem } from '#authoring/project/items.ts';
import { changeDocument, inOrder } from '#authoring/project/project.ts';
import { icon } from '#components/base/icon.ts';
import type { Slot } from '#components/form/form-context.ts';
import '#components/form/form.ts';
import { changeLabel, type Form, type FormChange } from '#components/form/form.ts';
import { contentTypeFacts, contentTypes } from '#schemas/content-types.ts';
import { rootFields } from '#schemas/documents.ts';
import { messages } from '#schemas/message.ts';
import './item-picker.ts';
import type { ItemChoice } from './item-picker.ts';
import { ItemView } from './item-view.ts';
import type { Place } from './workbench.ts';

const text = messages('itemDetails', {
  /** Says what kind of item this is and where its file lies. */
  where: '{type}, in {path}',
  /** Heading above the id, GUID and revision, which the editor keeps. */
  identity: 'Identity',
  /** Button that opens the JSON pane. */
  openJson: 'Open as JSON',
});

/** An item's name and description, what it suggests, and the identity that the editor keeps for it. */
@customElement('elc-item-details')
export class ItemDetails extends ItemView {
  static override styles = css`
    :host {
      overflow: auto;
    }
    :host > .stack {
      max-inline-size: 46rem;
      margin: auto;
      padding: 16px;
    }
    elc-form {
      --field-width: 9.5rem;
    }
    button {
      align-self: start;
    }
  `;

  @query('elc-form') private form?: Form;

  override reveal({ pointer }: Place): boolean {
    return this.form?.reveal(pointer.split('/', 2).join('/')) ?? false;
  }

  readonly #controlFor = ({ field, value, pointer }: Slot) => {
    if (pointer !== '/suggestedRulePreset') return undefined;
    const onChoose = ({ detail: choice }: CustomEvent<ItemChoice | undefined>) => {
      const change = changeDocument(this.item.path, [
        { pointer, value: choice && { package: choice.package, key: choice.key } },
      ]);
      this.apply(
        changeLabel(field),
        choice ? inOrder(change, dependOn({ id: choice.package, version: choice.version })) : change,
      );
    };
    return html`<elc-item-picker
      id=${pointer}
      type="rulePresets"
      optional
      label=${this.t(field.label)}
      .value=${value}
      ?disabled=${this.readOnly}
      @elc-choose-item=${onChoose}
    ></elc-item-picker>`;
  };

  #renderForm(names: readonly (string | undefined)[]) {
    const field = rootFields[this.item.type];
    const only = field?.kind === 'group' ? names.filter((name) => name !== undefined && name in field.members) : [];
    if (only.length === 0) return undefined;
    return html`<elc-form
      .field=${field}
      .value=${this.draft}
      .only=${only}
      .problems=${this.problemsIn(this.item.path)}
      .controlFor=${this.#controlFor}
      .readOnly=${this.readOnly}
      @elc-change=${(event: CustomEvent<FormChange>) => this.applyFormChange(this.item.path, event.detail)}
    ></elc-form>`;
  }

  override render() {
    const { type, path } = this.item;
    const identity = this.#renderForm([contentTypeFacts[type].idMember, 'guid', 'revision', 'schemaVersion']);
    const openJson = html`<button @click=${() => this.router.setParams({ json: path })}>
      ${icon(Braces)}${this.t(text.openJson)}
    </button>`;
    return html`<div class="stack">
      <section class="card stack">
        <div>
          <h2>${nameOfItem(this.project, this.item)}</h2>
          <p class="muted">${this.t(text.where, { type: contentTypes.terms[type].label, path })}</p>
        </div>
        ${this.#renderForm(['name', 'description', 'suggestedRulePreset']) ?? (this.draft === undefined ? nothing : openJson)}
      </section>
      ${
        identity
          ? html`<section class="card">
              <h2>${this.t(text.identity)}</h2>
              ${identity}
            </section>`
          : nothing
      }
    </div>`;
  }
}
