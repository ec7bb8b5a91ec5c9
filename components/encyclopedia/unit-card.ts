import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Card, CardPart } from '#engine/balance/card.ts';
import { attackAgainst } from '#engine/combat/fight.ts';
import { buildTurns } from '#engine/units/industry.ts';
import { hasFlag, titleOf } from '#engine/units/traits.ts';
import { encyclopediaEntryField } from '#schemas/encyclopedia.ts';
import { messages, type Message } from '#schemas/message.ts';
import { seatPalettes } from '#schemas/seat-colours.ts';
import { domains, restrictiveFlags, unitClasses, unitFlags } from '#schemas/unit-vocabulary.ts';
import { unitField, type Unit } from '#schemas/unit.ts';
import { cityClasses, cityTraits, movementClasses } from '#schemas/world-vocabulary.ts';
import type { ArtScope } from '../art/art-service.ts';
import '../art/sprite.ts';
import { ElcElement } from '../base/elc-element.ts';

const text = messages('unitCard', {
  /** Marks a part of a card that the set's author wrote. */
  authored: 'Authored',
  /** Marks a part of a card that was worked out from the unit's numbers. */
  derived: 'Derived',
  /** The summary of a unit whose author wrote none. */
  summary:
    '{target, select, land {Strongest against land units} sea {Strongest against ships} air {Strongest against aircraft} other {Cannot attack}}. It beats {wins, plural, =0 {no other unit} one {# other unit} other {# other units}} and loses to {losses, plural, =0 {none} other {#}}.',
  /** Under a unit's name. {unitClass} is such as “Armour”, and {movement} such as “Tracked”. */
  kind: '{unitClass} · {movement}',
  /** In place of an empty list of units. */
  nobody: 'Nothing',
  /** After a list of units that was cut short. */
  more: 'and {count, number} more',
  /** Where a unit can be built. {cityClass} is such as “Town”. */
  built:
    'Built in {turns, plural, one {# turn} other {# turns}} at Industry {industry}, in a {cityClass} or larger{coastal, select, true { on the coast} other {}}{traitCount, plural, =0 {} other { with {traits}}}{integration, plural, =0 {} other {, at Integration # or more}}.',
  /** What a unit can carry. {domains} lists such as “Land”. */
  carries: 'Carries {capacity, plural, one {# slot} other {# slots}} of {domains} units, each of up to {largest}.',
  /** One of a unit's figures, as in “Bombard range 3”. */
  figure: '{label} {value}',
});

const figures = [
  'hits',
  'atkLand',
  'atkSea',
  'atkAir',
  'def',
  'flak',
  'strikeRun',
  'initiativeBase',
  'move',
  'vision',
  'visionAir',
  'endurance',
  'cost',
  'upkeep',
  'manpower',
  'slots',
] as const;
const mostNamed = 24;

declare global {
  interface HTMLElementEventMap {
    /** A unit's id. */
    'elc-open-card': CustomEvent<string>;
  }
}

/**
 * One unit's page of the encyclopedia. Each part says whether it was authored or derived (MOD-295).
 *
 * @fires elc-open-card
 */
@customElement('elc-unit-card')
export class UnitCard extends ElcElement {
  static override styles = css`
    article {
      gap: 14px;
      padding: 18px;
      overflow-wrap: anywhere;
    }
    header {
      gap: 14px;
    }
    header elc-sprite {
      --size: 72px;
    }
    h2 {
      font-size: 1.375rem;
    }
    section {
      display: grid;
      gap: 6px;
    }
    .prose {
      white-space: pre-line;
    }
    .figures {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(5.4rem, 1fr));
      gap: 4px;
    }
    .figures div {
      padding: 4px 8px;
      border-radius: var(--elc-radius);
      background: var(--elc-sunken);
    }
    dt {
      color: var(--elc-muted);
      font-size: 0.72rem;
    }
    dd {
      font-size: 1rem;
      font-weight: 650;
    }
    .units {
      gap: 4px;
    }
    .units button {
      padding-inline-start: 3px;
      --size: 22px;
    }
    ul {
      display: grid;
      gap: 3px;
      padding-inline-start: 18px;
    }
  `;

  @property({ attribute: false }) card!: Card;
  @property({ attribute: false }) scope: ArtScope = [];

  /** Leaves out which parts the author wrote and which are derived. */
  @property({ type: Boolean }) forPlayers = false;

  #section(label: Message, isAuthored: boolean, body: unknown) {
    return html`<section>
      <div class="row">
        <h3>${this.t(label)}</h3>
        <span class="badge ${isAuthored ? 'success' : ''}" ?hidden=${this.forPlayers}
          >${this.t(isAuthored ? text.authored : text.derived)}</span
        >
      </div>
      ${body}
    </section>`;
  }

  #sprite(unit: Unit) {
    return html`<elc-sprite .scope=${this.scope} .unit=${unit} .tint=${seatPalettes[0]}></elc-sprite>`;
  }

  #counters(label: Message, { value: units, isAuthored }: CardPart<readonly Unit[]>) {
    const link = (unit: Unit) =>
      html`<button @click=${() => this.emit('elc-open-card', unit.id)}>
        ${this.#sprite(unit)}<bdi>${titleOf(unit)}</bdi>
      </button>`;
    const rest =
      units.length === 0
        ? this.t(text.nobody)
        : units.length > mostNamed
          ? this.t(text.more, { count: units.length - mostNamed })
          : '';
    return this.#section(
      label,
      isAuthored,
      html`<div class="units row wrap">${units.slice(0, mostNamed).map(link)}<span class="muted">${rest}</span></div>`,
    );
  }

  #derivedSummary(): string {
    const { unit, derived } = this.card;
    const best = domains.names.toSorted((a, b) => attackAgainst(unit, b) - attackAgainst(unit, a))[0]!;
    const target = attackAgainst(unit, best) > 0 ? best : 'none';
    return this.t(text.summary, { target, wins: derived.beats.length, losses: derived.losesTo.length });
  }

  #abilities(unit: Unit) {
    const { t } = this;
    const needs = unit.buildRequirements;
    const flag = (name: (typeof unitFlags.names)[number]) =>
      html`<li>
        <strong class=${restrictiveFlags.some((each) => each === name) ? 'warning' : ''}
          >${t(unitFlags.terms[name].label)}</strong
        >
        ${t(unitFlags.terms[name].help)}
      </li>`;
    const { buildables, ...numbers } = unitField.members.capabilities.members;
    const builds = unit.capabilities?.buildables?.map((name) => buildables.item.vocabulary.terms[name].label) ?? [];
    const parameters = [
      ...(builds.length > 0 ? [{ label: buildables.label, value: builds }] : []),
      ...Object.entries(numbers).map(([name, { label }]) => ({
        label,
        value: unit.capabilities?.[name as keyof typeof numbers] ?? 0,
      })),
    ];
    const cargo = {
      capacity: unit.capacity,
      largest: unit.carryMaxSlots,
      domains: unit.carryDomains.map((name) => domains.terms[name].label),
    };
    const built = t(text.built, {
      turns: buildTurns(unit),
      industry: needs.minIndustry,
      cityClass: cityClasses.terms[needs.minCityClass].label,
      coastal: String(needs.coastal),
      traitCount: needs.requiresTraits.length,
      traits: needs.requiresTraits.map((name) => cityTraits.terms[name].label),
      integration: needs.minIntegration,
    });
    return html`<ul>
      ${unitFlags.names.filter((name) => hasFlag(unit, name)).map(flag)}
      ${parameters.filter(({ value }) => value !== 0).map((parameter) => html`<li>${t(text.figure, parameter)}</li>`)}
      ${unit.capacity > 0 ? html`<li>${t(text.carries, cargo)}</li>` : nothing}
      <li>${built}</li>
    </ul>`;
  }

  override render() {
    const { t, card } = this;
    const { unit, summary, tips } = card;
    const parts = encyclopediaEntryField.members;
    const figure = (name: (typeof figures)[number]) =>
      html`<div title=${t(unitField.members[name].help)}>
        <dt>${t(unitField.members[name].label)}</dt>
        <dd class=${unit[name] === 0 ? 'muted' : ''}>${unit[name]}</dd>
      </div>`;
    return html`<article class="card stack">
      <header class="row">
        ${this.#sprite(unit)}
        <div>
          <h2><bdi>${titleOf(unit)}</bdi></h2>
          <p class="muted">
            ${t(text.kind, { unitClass: unitClasses.terms[unit.class].label, movement: movementClasses.terms[unit.terrainClass].label })}
          </p>
          <p><bdi>${unit.role}</bdi></p>
        </div>
      </header>
      ${unit.description ? html`<p class="prose" dir="auto">${unit.description}</p>` : nothing}
      ${this.#section(parts.summary.label, summary !== undefined, html`<p class="prose" dir="auto">${summary ?? this.#derivedSummary()}</p>`)}
      ${this.#counters(parts.beats.label, card.beats)} ${this.#counters(parts.losesTo.label, card.losesTo)}
      ${
        tips.length > 0
          ? this.#section(
              parts.tips.label,
              true,
              html`<ul>
                ${tips.map((tip) => html`<li class="prose" dir="auto">${tip}</li>`)}
              </ul>`,
            )
          : nothing
      }
      <dl class="figures">${figures.map(figure)}</dl>
      ${this.#abilities(unit)}
    </article>`;
  }
}
