import { css, html, nothing } from 'lit';
import { insertRecord, recordsIn } from '#authoring/project/records.ts';
import '#components/base/panes.ts';
import { commandButton } from '#components/commands/command-controls.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import type { Slot } from '#components/form/form-context.ts';
import { problemBadges } from '#components/problems/severity.ts';
import { commandMembers } from '#schemas/command-library.ts';
import { isObject, isWithin, stepsOf, type JsonObject } from '#schemas/json.ts';
import type { Message } from '#schemas/message.ts';
import { changeRecordId, positionOf, recordCommands, type RecordEditing } from '../project/record-commands.ts';
import { renameControl } from '../project/rename-control.ts';
import type { Place } from '../project/workbench.ts';
import { LibraryView } from './library-view.ts';

/** A library's Doctrines or Templates in a list, with the selected one beside it. */
export abstract class RecordsView extends LibraryView {
  static override styles = [
    LibraryView.styles,
    css`
      .roster {
        display: grid;
        grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
      }
      .roster ul {
        overflow: auto;
        padding: 6px;
      }
      .roster li button {
        justify-content: start;
        inline-size: 100%;
        min-block-size: calc(var(--elc-control) + 4px);
        text-align: start;
      }
      .roster .toolbar {
        flex-wrap: wrap;
        justify-content: space-between;
        gap: 0;
        padding: 4px 8px;
        border-block: 1px solid var(--elc-line);
        border-block-end: 0;
      }
      .work > h2 {
        font-size: 1.25rem;
      }
    `,
  ];

  protected abstract readonly member: 'doctrines' | 'templates';
  protected abstract readonly addLabel: Message;
  /** A new record, but for its id and name. */
  protected abstract blank(): JsonObject;
  protected abstract renderRecord(position: number): unknown;
  #lastPosition = 0;

  constructor() {
    super();
    offerCommands(this, () => recordCommands(this.#editing));
  }

  get #records(): readonly { id: string; name: string }[] {
    return this.commandLibrary[this.member] ?? [];
  }

  get #position(): number {
    return (this.#lastPosition = positionOf(this.#records, this.params[this.member], this.#lastPosition));
  }

  get #editing(): RecordEditing {
    const list = { item: this.item, member: this.member };
    return {
      host: this,
      list,
      position: this.#position,
      select: (position) => this.#select(position),
      addLabel: this.addLabel,
      newId: `new_${this.member.slice(0, -1)}`,
      add:
        (_item, position, { like, ...identity }) =>
        (project) => {
          const model = like === undefined ? undefined : recordsIn(project, list)[like];
          return insertRecord(list, position, { ...(isObject(model) ? model : this.blank()), ...identity })(project);
        },
    };
  }

  #select(position: number): void {
    this.#lastPosition = position;
    this.router.setParams({ [this.member]: this.#records[position]?.id });
    this.requestUpdate();
  }

  override async reveal(place: Place): Promise<boolean> {
    const [member, position] = stepsOf(place.pointer);
    if (member !== this.member || position === undefined) return false;
    this.#select(Number(position));
    await this.updateComplete;
    return super.reveal(place);
  }

  protected override controlFor(slot: Slot): unknown {
    const isOwnId = slot.pointer === `/${this.member}/${this.#position}/id`;
    return isOwnId ? renameControl(this, slot, (id) => changeRecordId(this.#editing, id)) : super.controlFor(slot);
  }

  override render() {
    const commands = recordCommands(this.#editing);
    const { label, help } = commandMembers[this.member];
    if (this.#records.length === 0) {
      return html`<div class="empty">
        <h2>${this.t(label)}</h2>
        <p>${this.t(help)}</p>
        ${commandButton(this, commands[0]!, 'primary')}
      </div>`;
    }
    const problems = this.problemsIn(this.item.path);
    const row = ({ id, name }: { id: string; name: string }, position: number) =>
      html`<li>
        <button class="quiet" aria-pressed=${position === this.#position} @click=${() => this.#select(position)}>
          <bdi class="grow clip">${name || id}</bdi>
          ${problemBadges(
            this,
            problems.filter(({ pointer }) => isWithin(pointer, `/${this.member}/${position}`)),
          )}
        </button>
      </li>`;
    return html`<elc-panes name="records" side="start" size="208">
      <div slot="side" class="roster">
        <ul class="plain" aria-label=${this.t(label)}>
          ${this.#records.map(row)}
        </ul>
        ${this.readOnly ? nothing : html`<div class="toolbar">${commands.map((command) => commandButton(this, command))}</div>`}
      </div>
      ${this.renderRecord(this.#position)}
    </elc-panes>`;
  }
}
