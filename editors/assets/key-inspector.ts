import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { KeySlot } from '#authoring/assets/coverage.ts';
import { namesInText } from '#authoring/assets/import-files.ts';
import { assignFiles, removeAsset } from '#authoring/assets/pack-edits.ts';
import '#components/art/seat-preview.ts';
import { commandButton } from '#components/commands/command-controls.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import type { FormChange } from '#components/form/form.ts';
import '#components/form/form.ts';
import { namer } from '#engine/art/names.ts';
import { assetPackField, namePoolField } from '#schemas/asset-pack.ts';
import { folderOf } from '#schemas/content-types.ts';
import { conform } from '#schemas/field-values.ts';
import { own, pointerTo, sameJson, valueAt } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { keyCommands, stopSound } from './key-commands.ts';
import { PackView } from './pack-view.ts';

const text = messages('keyInspector', {
  /** Says where a key's picture or sound comes from. {package} is a package id. */
  inherited: 'This pack has none, so the one from {package} is used.',
  /** Says that no pack has anything for a key. */
  nowhere: '{table, select, images {No pack has this picture.} other {No pack has this sound.}}',
  /** Under the preview of a picture that has no tint mask. */
  noMask: 'Without a tint mask, it looks the same for every seat.',
  /** Label of the box for a list of names. */
  names: 'Names, one a line',
  /** Name of an undo step. */
  editNames: 'Edit the names of {key}',
  /** Shows the first names that a game might draw. {count} counts the names of all packs together. */
  sample:
    '{count, plural, =0 {With no names, they are numbered:} one {From # name in all packs:} other {From # names in all packs:}} {names}',
  /** What the names of the pool "ai_player" or "game" are for, as in "1st AI player". */
  kind: '{key, select, game {Game} other {AI player}}',
});

/** One key: what it looks or sounds like, where that comes from, and what can be done with it. */
@customElement('elc-key-inspector')
export class KeyInspector extends PackView {
  static override styles = css`
    :host {
      overflow: auto;
      padding: 12px 14px;
    }
    h2,
    p {
      overflow-wrap: anywhere;
    }
    .actions {
      display: grid;
      gap: 1px;
    }
    .actions button {
      justify-content: start;
    }
    textarea {
      block-size: 14rem;
      resize: vertical;
    }
  `;

  @property({ attribute: false }) keySlot!: KeySlot;
  /** What is in the box of names, which may hold blank lines and spaces that the pool does not. */
  #typed = '';

  constructor() {
    super();
    offerCommands(this, () => keyCommands(this, this.keySlot));
    this.addController({ hostDisconnected: stopSound });
  }

  get #pointer(): string {
    return pointerTo('', this.keySlot.table, this.keySlot.key);
  }

  #renderSetting(member: string) {
    const onChange = ({ detail }: CustomEvent<FormChange>) => this.applyFormChange(this.packPath, detail);
    const value = valueAt(this.project.documents.get(this.packPath), this.#pointer);
    return html`<elc-form
      .field=${assetPackField.members[this.keySlot.table].entry}
      .only=${[member]}
      .value=${value}
      .pointer=${this.#pointer}
      .readOnly=${this.readOnly}
      @elc-change=${onChange}
    ></elc-form>`;
  }

  #renderPicture() {
    const { key, tinted, unit } = this.keySlot;
    const frame = this.art?.frame(key);
    if (!frame) return nothing;
    const { terrains } = this.subjects;
    return html`<elc-seat-preview
        .scope=${this.scope}
        .terrains=${terrains}
        .asset=${key}
        ?afloat=${unit?.domain === 'sea'}
        ?plain=${!tinted && !frame.masked}
      ></elc-seat-preview>
      ${tinted && !frame.masked ? html`<p class="muted">${this.t(text.noMask)}</p>` : nothing}`;
  }

  #renderNames(path: string | undefined) {
    const { key, unit, isInPack } = this.keySlot;
    const names = path ? conform(namePoolField, this.project.documents.get(path)).names : [];
    if (!sameJson(names, namesInText(this.#typed))) this.#typed = names.join('\n');
    const onInput = (event: Event) => {
      const typed = namesInText((this.#typed = (event.target as HTMLTextAreaElement).value));
      if (sameJson(typed, names)) return;
      const edit =
        typed.length > 0
          ? assignFiles(this.item, [{ slot: 'names', key, names: typed }])
          : removeAsset(this.item, 'names', key);
      this.apply(say(text.editNames, { key }), edit, { merge: this.packPath + this.#pointer });
    };
    const pool = this.art?.rules.names(key) ?? [];
    const sample = [0, 1, 2].map(namer(pool, unit?.name ?? say(text.kind, { key }), 1n));
    return html`<label class="stack"
        >${this.t(text.names)}<textarea
          dir="auto"
          ?readonly=${this.readOnly}
          .value=${live(this.#typed)}
          @input=${onInput}
        ></textarea>
      </label>
      ${isInPack ? this.#renderSetting('replace') : nothing}
      <p class="muted">${this.t(text.sample, { count: pool.length, names: sample })}</p>`;
  }

  #source(file: string | undefined) {
    const { table, key } = this.keySlot;
    if (file !== undefined) return html`<code dir="ltr">${file}</code>`;
    if (table === 'names' || !this.art) return nothing;
    const supplier = this.art.rules.supplierOf(table, key);
    return supplier ? this.t(text.inherited, { package: supplier.package }) : this.t(text.nowhere, { table });
  }

  override render() {
    const { table, key, unit } = this.keySlot;
    const file = own<{ file: string }>(this.pack[table], key)?.file;
    const path = file && folderOf(this.packPath) + file;
    const problems = [...this.problemsAt(this.packPath, this.#pointer), ...(path ? this.problemsIn(path) : [])];
    return html`<div class="stack">
      <header>
        <h2 dir="ltr">${key}</h2>
        ${unit ? html`<p dir="auto">${unit.name}</p>` : nothing}
        <p class="muted">${this.#source(file)}</p>
      </header>
      ${this.renderProblems(problems)} ${table === 'images' ? this.#renderPicture() : nothing}
      ${table === 'names' ? this.#renderNames(path) : nothing}
      <div class="actions">
        ${keyCommands(this, this.keySlot).map((command) => commandButton(this, command, 'quiet'))}
      </div>
      ${table === 'images' && file?.toLowerCase().endsWith('.svg') ? this.#renderSetting('size') : nothing}
    </div>`;
  }
}
