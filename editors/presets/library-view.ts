import { css, html, type CSSResultGroup } from 'lit';
import { queryAll } from 'lit/decorators.js';
import type { Slot } from '#components/form/form-context.ts';
import { revealIn, type Form, type FormChange } from '#components/form/form.ts';
import { commandLibraryField, type CommandLibrary } from '#schemas/command-library.ts';
import { conform } from '#schemas/field-values.ts';
import type { Field } from '#schemas/fields.ts';
import { valueAt } from '#schemas/json.ts';
import { ItemView } from '../project/item-view.ts';
import type { Place } from '../project/workbench.ts';
import { referenceControl } from './command-controls.ts';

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

  protected controlFor(slot: Slot): unknown {
    const report = (change: FormChange) => this.applyFormChange(this.item.path, change);
    return referenceControl(this, this.commandLibrary, slot, report, this.readOnly);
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
