import { css, html, type CSSResultGroup } from 'lit';
import { queryAll } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Slot } from '#components/form/form-context.ts';
import { changeLabel, revealIn, type Form, type FormChange } from '#components/form/form.ts';
import { commandLibraryField, type CommandLibrary } from '#schemas/command-library.ts';
import { conform } from '#schemas/field-values.ts';
import type { Field } from '#schemas/fields.ts';
import { valueAt } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import { ItemView } from '../project/item-view.ts';
import type { Place } from '../project/workbench.ts';

const text = messages('libraryView', {
  /** The choice of no Doctrine, or of no Template. */
  none: 'None',
});

/** The base of a command library's views. In its forms, a Doctrine or a Template is chosen by name. */
export class LibraryView extends ItemView {
  static override styles: CSSResultGroup = css`
    .work {
      overflow: auto;
      padding: 12px 14px;
    }
    .work > * {
      flex: none;
    }
    elc-form {
      --field-width: 7.5rem;
    }
  `;

  @queryAll('elc-form') private forms!: NodeListOf<Form>;

  protected get commandLibrary(): CommandLibrary {
    return conform(commandLibraryField, this.draft);
  }

  override reveal({ pointer }: Place): Promise<boolean> {
    return revealIn(this.forms, pointer);
  }

  protected controlFor({ field, value, pointer }: Slot): unknown {
    if (field.kind !== 'text' || !field.refersTo) return undefined;
    const { doctrines, templates = [] } = this.commandLibrary;
    const names = new Map((field.refersTo === 'template' ? templates : doctrines).map(({ id, name }) => [id, name]));
    const current = typeof value === 'string' ? value : '';
    const onChange = ({ target }: Event) => {
      const changes = [{ pointer, value: (target as HTMLSelectElement).value || undefined }];
      // A Requisition names a Doctrine or a Template, so choosing one drops the other.
      const other = /^(\/requisitions\/\d+\/)(doctrine|template)$/.exec(pointer);
      if (other && changes[0]!.value)
        changes.push({ pointer: other[1]! + (other[2] === 'doctrine' ? 'template' : 'doctrine'), value: undefined });
      this.applyFormChange(this.item.path, { label: changeLabel(field), changes });
    };
    const ids = new Set([...(field.optional ? [''] : []), ...names.keys(), current]);
    return html`<select
      id=${pointer}
      aria-describedby="${pointer}#notes"
      ?disabled=${this.readOnly}
      @change=${onChange}
    >
      ${[...ids].map((id) => html`<option value=${id} .selected=${live(id === current)}>${id === '' ? this.t(text.none) : (names.get(id) ?? id)}</option>`)}
    </select>`;
  }

  protected renderForm(
    field: Field,
    pointer: string,
    { explained = false, only = undefined as readonly string[] | undefined } = {},
  ) {
    return html`<elc-form
      ?explained=${explained}
      .field=${field}
      .only=${only}
      .value=${valueAt(this.draft, pointer)}
      .pointer=${pointer}
      .problems=${this.problemsIn(this.item.path)}
      .controlFor=${(slot: Slot) => this.controlFor(slot)}
      .readOnly=${this.readOnly}
      @elc-change=${({ detail }: CustomEvent<FormChange>) => this.applyFormChange(this.item.path, detail)}
    ></elc-form>`;
  }
}
