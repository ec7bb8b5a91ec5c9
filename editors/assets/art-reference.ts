import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Upload } from 'lucide';
import { artReferenceOf, entriesOf, setArtReference, spritesPathOf } from '#authoring/assets/sprite-edits.ts';
import '#components/art/sprite.ts';
import { iconButton } from '#components/base/buttons.ts';
import '#components/base/rule-link.ts';
import { unitKey } from '#schemas/asset-keys.ts';
import { pointerTo } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import { seatPalettes } from '#schemas/seat-colours.ts';
import type { Unit } from '#schemas/unit.ts';
import { hrefOf } from '../shell/router.ts';
import { PackView } from './pack-view.ts';

const text = messages('artReference', {
  /** Label of the text box for the asset key of a unit's picture. */
  label: 'Art',
  /** Help for that box. */
  help: 'Name another unit’s asset key to share its picture. Empty means the unit’s own key, or else its class glyph.',
  /** Name of an undo step. */
  step: 'Change Art',
  /** Button. */
  choose: 'Choose a picture of its own…',
  /** Link to the page for the unit's pictures when it is damaged, entrenched and so on. */
  states: '{count, plural, =0 {Sprite states} one {# sprite entry} other {# sprite entries}}',
});

/** Lets a unit name another's art in place of its own (MOD-330). The choice is its `normal` sprite entry. */
@customElement('elc-art-reference')
export class ArtReference extends PackView {
  static override styles = css`
    :host {
      margin-block-start: 8px;
    }
    elc-sprite {
      --size: 52px;
      border-radius: var(--elc-radius);
      background: var(--elc-sunken);
    }
    .field {
      gap: 4px;
    }
    label {
      color: var(--elc-muted);
    }
    input {
      flex: 1 1 8rem;
      max-inline-size: 18rem;
    }
  `;

  @property({ attribute: false }) unit!: Unit;
  /** What is in the box, which for a moment may be the unit's own key on the way to a longer one. */
  #typed = { unit: '', key: '' };

  async #chooseOwn(): Promise<void> {
    const { item, unit } = this;
    const { chooseFileFor } = await import('./import-actions.ts');
    await chooseFileFor(this, 'picture', unitKey(unit.id), setArtReference(item, unit.id));
  }

  override render() {
    const { item, unit, project, readOnly } = this;
    const named = artReferenceOf(project, item, unit.id) ?? '';
    const isPassing = named === '' && this.#typed.unit === unit.id && this.#typed.key === unitKey(unit.id);
    const onInput = (event: Event) => {
      const key = (event.target as HTMLInputElement).value.trim();
      this.#typed = { unit: unit.id, key };
      this.apply(text.step, setArtReference(item, unit.id, key || undefined), { merge: `art of ${unit.id}` });
    };
    const names = new Map(this.subjects.units.map(({ id, name }) => [unitKey(id), name]));
    const keys = this.art?.rules
      .keys('images')
      .filter((key) => /^(unit|glyph)\./.test(key) || Object.hasOwn(this.pack.images, key));
    const states = hrefOf([...this.workbench.path, item.key, 'art'], { group: 'sprites', unit: unit.id });
    return html`<div class="row">
        <elc-sprite .scope=${this.scope} .unit=${unit} .tint=${seatPalettes[0]}></elc-sprite>
        <div class="grow">
          <div class="row">
            <label for="key" title=${this.t(text.help)}>${this.t(text.label)}</label
            ><elc-rule-link rule="MOD-330"></elc-rule-link>
          </div>
          <div class="field row wrap">
            <input
              id="key"
              list="keys"
              dir="ltr"
              spellcheck="false"
              placeholder=${unitKey(unit.id)}
              title=${this.t(text.help)}
              ?readonly=${readOnly}
              .value=${live(isPassing ? this.#typed.key : named)}
              @input=${onInput}
            />
            ${iconButton(Upload, this.t(text.choose), () => this.#chooseOwn(), readOnly)}
            <a href=${states}>${this.t(text.states, { count: entriesOf(project, item, unit.id).length })}</a>
          </div>
        </div>
      </div>
      <datalist id="keys">${keys?.map((key) => html`<option value=${key}>${names.get(key)}</option>`)}</datalist>
      ${this.renderProblems(this.problemsAt(spritesPathOf(item), pointerTo('', unit.id)))}`;
  }
}
