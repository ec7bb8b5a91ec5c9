import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { previewsOf } from '#authoring/translation/previews.ts';
import { entryIn, type Translation } from '#authoring/translation/translation.ts';
import '#components/encyclopedia/unit-card.ts';
import { cardOf } from '#engine/balance/card.ts';
import { manifestOf } from '#pipeline/check/source.ts';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { contentMessage, localized, type SourceString } from '#pipeline/translation/content-strings.ts';
import { directionOf } from '#pipeline/translation/locales.ts';
import { companionPath } from '#schemas/content-types.ts';
import { encyclopediaField } from '#schemas/encyclopedia.ts';
import { conform } from '#schemas/field-values.ts';
import { isObject, own } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import { terrainSetField } from '#schemas/terrain-set.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import { ChosenItem } from '../project/chosen-item.ts';
import { ProjectElement } from '../project/project-element.ts';
import type { Subject } from './subjects.ts';

const text = messages('stringContext', {
  /** Heading above a unit's card, or the other text of the same screen. */
  title: 'In context',
});

/** How many strings on each side of the selected one are shown with it. */
const reach = 4;
const groupOf = (key: string) => key.slice(0, Math.max(key.lastIndexOf('.'), key.lastIndexOf(':')));

/** A string where players meet it: on its unit's card, or among the other text of its screen. */
@customElement('elc-string-context')
export class StringContext extends ProjectElement {
  static override styles = css`
    h3 {
      margin-block: 4px 8px;
    }
    li {
      padding: 2px 8px;
      border-radius: var(--elc-radius);
    }
    li[aria-current] {
      background: var(--elc-accent-wash);
    }
  `;

  @property({ attribute: false }) subject!: Subject;
  @property({ type: Number }) position = 0;
  @property({ attribute: false }) translation!: Translation;
  @property() locale = 'en';
  readonly #terrainSet: ChosenItem = new ChosenItem(this, 'terrainSets');

  #renderCard({ key }: SourceString) {
    const [, itemKey = '', unitId = ''] = /^[^:]+:([^:]+):(?:units|encyclopedia)\.([^.]+)\./.exec(key) ?? [];
    const { source, id } = this.subject;
    const path = source && own(own(manifestOf(source).content, 'unitSets'), itemKey);
    if (!path || this.#terrainSet.draft === undefined) return undefined;
    const format = createFormatter(this.locale, (message) =>
      [entryIn(this.translation, message.id).text].filter(Boolean),
    );
    const scope = { package: id, key: itemKey };
    const set = conform(unitSetField, source.documents.get(path));
    const index = set.units.findIndex((unit) => unit.id === unitId);
    if (index < 0) return undefined;
    // A card shows one unit's text and a few names, so only those are translated: a set may have thousands.
    const units = set.units.map((unit) => ({
      ...unit,
      get name() {
        return format(contentMessage(scope, `units.${unit.id}.name`, unit.name));
      },
    }));
    units[index] = localized(format, scope, unitSetField, { ...set, units: [set.units[index]!] }).units[0]!;
    const cards = source.documents.get(companionPath(path, 'encyclopedia.json'));
    const authored = conform(encyclopediaField, { [unitId]: isObject(cards) ? own(cards, unitId) : undefined });
    const encyclopedia = localized(format, { ...scope, companion: 'encyclopedia.json' }, encyclopediaField, authored);
    const card = cardOf(units, index, encyclopedia, { terrainSet: conform(terrainSetField, this.#terrainSet.draft) });
    return html`<elc-unit-card .card=${card} .scope=${[scope]}></elc-unit-card>`;
  }

  #renderNeighbours(selected: SourceString) {
    const near = this.subject.strings.slice(Math.max(0, this.position - reach), this.position + reach + 1);
    const neighbours = near.filter(({ key }) => groupOf(key) === groupOf(selected.key));
    if (neighbours.length < 2) return undefined;
    const line = (string: SourceString) => {
      const { text: translated } = entryIn(this.translation, string.key);
      const [preview] = previewsOf(translated || string.source, string.source, this.locale);
      return html`<li
        class=${translated ? '' : 'muted'}
        aria-current=${string === selected ? 'true' : nothing}
        dir=${translated ? directionOf(this.locale) : 'auto'}
      >
        ${preview?.words ?? string.source}
      </li>`;
    };
    return html`<ul class="plain" translate="no">
      ${neighbours.map(line)}
    </ul>`;
  }

  override render() {
    const string = this.subject.strings[this.position];
    const shown = string && (this.#renderCard(string) ?? this.#renderNeighbours(string));
    return shown
      ? html`<h3>${this.t(text.title)}</h3>
          ${shown}`
      : nothing;
  }
}
