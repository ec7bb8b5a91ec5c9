import { html, nothing } from 'lit';
import type { ElcElement } from '#components/base/elc-element.ts';
import { gameWishField, playerKinds, type GameWish, type SeatWish } from '#schemas/game-wish.ts';

const { members } = gameWishField;

/** What a host has chosen, by identity, so that it can be read before any of it is fetched. */
export function renderWish({ t }: ElcElement, wish: GameWish) {
  const board = wish.scenario ? 'scenario' : wish.map ? 'map' : 'generator';
  const item = (name: { package: string; key: string }) => html`<code>${name.package}: ${name.key}</code>`;
  const row = (member: typeof board | 'unitSet' | 'terrainSet' | 'rulePreset' | 'terms') =>
    wish[member]
      ? html`<dt>${t(members[member].label)}</dt>
          <dd>${item(wish[member])}</dd>`
      : nothing;
  const seat = ({ kind, name, ai }: SeatWish) =>
    html`<li>${t(playerKinds.terms[kind].label)} <bdi>${name}</bdi> ${kind === 'ai' && ai ? item(ai) : nothing}</li>`;
  return html`<details class="card">
    <summary>${t(gameWishField.label)}</summary>
    <dl class="facts">
      ${([board, 'unitSet', 'terrainSet', 'rulePreset', 'terms'] as const).map(row)}
      <dt>${t(members.seed.label)}</dt>
      <dd>${wish.seed}</dd>
      <dt>${t(members.seats.label)}</dt>
      <dd>
        <ol class="plain">
          ${wish.seats.map(seat)}
        </ol>
      </dd>
    </dl>
  </details>`;
}
