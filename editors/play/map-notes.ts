import { consume } from '@lit/context';
import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { History, Trophy, X } from 'lucide';
import type { Aim } from '#authoring/play/aim.ts';
import { victoryLine } from '#authoring/play/dispatch.ts';
import { iconButton } from '#components/base/buttons.ts';
import { icon } from '#components/base/icon.ts';
import '#components/combat/combat-odds.ts';
import { NONE, type GameResult } from '#engine/game/state.ts';
import { messages } from '#schemas/message.ts';
import { stepKinds } from '#schemas/orders.ts';
import { routerContext, type Router } from '../shell/router.ts';
import { watchReplay } from './game-commands.ts';
import { GameElement, gameStyles } from './game-element.ts';
import { labelOfIntent } from './order-commands.ts';
import { words } from './words.ts';

const text = messages('play.notes', {
  /** Over the map, after the player has chosen an order such as "Attack". */
  choose: '{order}: choose a tile. Shift adds it to the stack, and Escape cancels.',
  /** Over the map: what a click would order, and when the unit would get there. */
  arrives: '{order}: {turns, plural, =0 {here} =1 {gets there this turn} other {gets there in # turns}}',
  /** Over the map, when the unit cannot get all the way. */
  short: '{order}: stops short, {turns, plural, =1 {this turn} other {in # turns}}',
  /** Heading of the odds of a fight. */
  against: 'Against {unit}',
  /** Under the odds. */
  captures: 'A win takes the city.',
  /** Over the map, while the AIs give their orders. */
  resolving: 'The other seats are giving their orders…',
  /** Button that stops waiting for them, and leaves the turn open. */
  cancel: 'Cancel',
  /** The end of a game that the last seats resigned together. */
  nobody: 'Nobody won.',
  /** Under the winner of a game. */
  ended: 'The game ended in turn {turn}.',
  /** Over the map, for a player who has lost their last city. */
  out: 'You are out of the game. You can watch how it ends.',
  /** Button that hides the outcome of the game. */
  dismiss: 'Look at the board',
});

/** What floats over the map: the order under the pointer with its odds, a wait, and the outcome of the game. */
@customElement('elc-map-notes')
export class MapNotes extends GameElement {
  static override styles = [
    gameStyles,
    css`
      :host {
        position: absolute;
        inset: 10px;
        pointer-events: none;
      }
      .card {
        inline-size: fit-content;
        max-inline-size: 100%;
        padding: 6px 10px;
        box-shadow: var(--elc-shadow);
      }
      .odds {
        inline-size: 16rem;
        padding: 10px 12px;
        gap: 4px;
      }
      .wait,
      .result {
        margin-inline: auto;
        pointer-events: auto;
      }
      .wait {
        animation: appear 0s 1s backwards;
      }
      @keyframes appear {
        from {
          visibility: hidden;
        }
      }
      .result {
        align-items: start;
        gap: 14px;
        padding: 14px 16px;
      }
      .result > .icon {
        inline-size: 36px;
        block-size: 36px;
        color: var(--elc-warning);
      }
      h2 {
        font-size: 1.25rem;
      }
    `,
  ];

  @consume({ context: routerContext }) private router!: Router;
  @state() private isResultHidden = false;

  #renderAim({ refusal, steps, route, attack, tile }: Aim) {
    const { t, cast } = this;
    if (refusal) return html`<p class="card error">${t(refusal)}</p>`;
    const { kind } = steps.at(-1)!;
    const last = route.at(-1);
    const args = { order: stepKinds.terms[kind].label, turns: last?.turn ?? 0 };
    const when = t(kind === 'march' && last && last.tile !== tile ? text.short : text.arrives, args);
    if (!attack) return html`<p class="card">${kind === 'paradrop' ? t(args.order) : when}</p>`;
    const foe = this.sitting.sight.pieces.find(({ id }) => id === attack.defender);
    const names = {
      attacker: cast.typeName(this.commander.units[0]?.type ?? ''),
      defender: cast.typeName(foe?.type ?? ''),
    };
    return html`<div class="card odds stack">
      <strong>${t(text.against, { unit: names.defender })}</strong>
      <elc-combat-odds brief .given=${{ forecast: attack.prediction, names }}></elc-combat-odds>
      <small>${attack.captures ? t(text.captures) : nothing} ${last ? when : nothing}</small>
    </div>`;
  }

  #renderResult({ winner, track, turn }: GameResult) {
    const { t } = this;
    const replay = html`<p>
      <button class="primary" @click=${() => watchReplay(this, this.router)}>${icon(History)}${t(words.replay)}</button>
    </p>`;
    return html`<div class="card result row">
      ${icon(Trophy)}
      <div class="stack">
        <h2>${winner === NONE ? t(text.nobody) : t(victoryLine(this.cast, winner, track))}</h2>
        <p class="muted">${t(text.ended, { turn })}</p>
        ${this.sitting.isReplay ? nothing : replay}
      </div>
      ${iconButton(X, t(text.dismiss), () => (this.isResultHidden = true))}
    </div>`;
  }

  #renderNote() {
    const { t, sitting } = this;
    const { aim, intent } = this.commander;
    const { result } = sitting.sight.board;
    if (result) return this.isResultHidden ? nothing : this.#renderResult(result);
    if (sitting.phase === 'resolving' && !sitting.isReplay) {
      const cancel = () => (sitting.pause(), sitting.table.cancel());
      return html`<p class="card wait row">${t(text.resolving)}<button @click=${cancel}>${t(text.cancel)}</button></p>`;
    }
    const isOut =
      sitting.isWatched && !sitting.isReplay && sitting.outline.players.some(({ kind }) => kind === 'human');
    if (isOut) return html`<p class="card">${t(text.out)}</p>`;
    if (!sitting.canOrder) return nothing;
    if (aim) return this.#renderAim(aim);
    return intent === 'auto' ? nothing : html`<p class="card">${t(text.choose, { order: labelOfIntent(intent) })}</p>`;
  }

  override render() {
    return html`<div role=${this.sitting.isRunning ? nothing : 'status'}>${this.#renderNote()}</div>`;
  }
}
