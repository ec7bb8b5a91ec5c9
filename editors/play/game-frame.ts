import { consume, ContextProvider, type ContextType } from '@lit/context';
import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { faultLines } from '#authoring/play/dispatch.ts';
import type { Beat } from '#authoring/play/stage.ts';
import { ArtController } from '#components/art/art-controller.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { follow } from '#components/base/follow.ts';
import '#components/base/panes.ts';
import { notifyContext } from '#components/base/services.ts';
import { interfaceSoundKey, type InterfaceSound } from '#schemas/asset-keys.ts';
import { routerContext, type Router } from '../shell/router.ts';
import { artScopeOf, Cast } from './cast.ts';
import './game-bar.ts';
import { castContext } from './game-element.ts';
import './game-inspector.ts';
import './game-map.ts';
import type { GameMap } from './game-map.ts';
import './game-reports.ts';
import './hand-over.ts';
import { preferences } from './preferences.ts';
import type { Cues, Sitting } from './sitting.ts';
import './transport-bar.ts';

/** Lays out one game, and gives it its sounds and notices. */
@customElement('elc-game-frame')
export class GameFrame extends ElcElement {
  static override styles = css`
    :host,
    .board {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }
    .board,
    elc-hand-over {
      grid-area: 1 / 1;
    }
    .board {
      grid-template-rows: auto minmax(0, 1fr) auto;
    }
    .board[inert] {
      visibility: hidden;
    }
  `;

  @property({ attribute: false }) sitting!: Sitting;
  @consume({ context: notifyContext }) private notify!: ContextType<typeof notifyContext>;
  @consume({ context: routerContext }) private router!: Router;
  @query('elc-game-map') private map?: GameMap;
  readonly #art = new ArtController(this, () => artScopeOf(this.sitting.setting));
  readonly #provider = new ContextProvider(this, { context: castContext });
  #cast: Cast | undefined;
  #listening: AbortController | undefined;

  readonly #cues: Cues = {
    sound: (name) => this.#play(interfaceSoundKey(name)),
    notify: (notice) => this.notify(notice),
    reveal: (tile) => void this.updateComplete.then(() => this.map?.reveal(tile)),
    point: () => this.map?.focus(),
    beat: (beat, signal) => this.#onBeat(beat, signal),
    turn: () => this.#onTurn(),
  };

  constructor() {
    super();
    follow(this, () => this.sitting);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.sitting.cues = this.#cues;
    const { signal } = (this.#listening = new AbortController());
    document.addEventListener('visibilitychange', () => void this.sitting.autosave.flush(), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    if (this.sitting.cues === this.#cues) this.sitting.cues = undefined;
    void this.sitting.leave();
  }

  override willUpdate(): void {
    if (this.#cast?.t === this.t && this.#cast.art === this.#art.value) return;
    this.#provider.setValue((this.#cast = new Cast(this.sitting, this.t, this.#art.value)));
  }

  override firstUpdated(changed: PropertyValues): void {
    super.firstUpdated(changed);
    const { turn } = this.router.route.params;
    if (this.sitting.isReplay && Number.isInteger(Number(turn))) void this.sitting.seek(Number(turn));
  }

  #play(key: string, signal?: AbortSignal): void {
    if (!preferences.isMuted) void this.#art.value?.play(key, signal);
  }

  #onBeat({ clash, moves }: Beat, signal: AbortSignal): void {
    const { sight, isWatched } = this.sitting;
    const sound = (type: string, event: 'move' | 'attack' | 'defeat') => {
      const key = type && this.#art.value?.rules.unitSound(this.#cast!.definition(type), event);
      if (key) this.#play(key, signal);
    };
    if (!clash) return sound(moves[0]!.unit.type, 'move');
    if (!isWatched) this.map?.reveal(clash.kind === 'fight' ? clash.defender.tile : clash.city);
    if (clash.kind === 'captured') return this.#play(interfaceSoundKey('capture'), signal);
    sound(clash.attacker.type, 'attack');
    const fallen = { win: clash.defender, loss: clash.attacker, breakOff: undefined }[clash.result.outcome];
    if (fallen?.seat === sight.own.seat) sound(fallen.type, 'defeat');
  }

  #onTurn(): void {
    const { sight, isWatched, outline, isReplay } = this.sitting;
    const { board, own, news } = sight;
    // The button that ended the turn was disabled meanwhile, and may have lost the focus.
    if (document.activeElement === document.body) this.map?.focus();
    for (const message of news[0] ? faultLines(news[0], this.#cast!) : [])
      this.notify({ kind: 'warning', message, rule: 'AI-240' });
    const isBuilt = news[0]?.events.some(({ kind }) => kind === 'built' || kind === 'upgraded');
    const isLost =
      !isReplay &&
      outline.players[own.seat]!.kind === 'human' &&
      outline.players[board.result?.winner ?? own.seat]?.kind !== 'human';
    const name: InterfaceSound = board.result ? (isLost ? 'defeat' : 'victory') : isBuilt ? 'built' : 'turn';
    if (board.result || !isWatched) this.#cues.sound(name);
  }

  override render() {
    const { phase, isWatched, isReplay, isAtEnd } = this.sitting;
    const isCovered = phase === 'handOver';
    return html`<div class="board" ?inert=${isCovered}>
        <elc-game-bar></elc-game-bar>
        <elc-panes name="game-reports" side="start" size="256">
          <elc-game-reports slot="side"></elc-game-reports>
          <elc-panes
            name="game-inspector"
            side="end"
            size="300"
            ?closed=${isWatched && !this.sitting.commander.selection}
          >
            <elc-game-map></elc-game-map>
            <elc-game-inspector slot="side"></elc-game-inspector>
          </elc-panes>
        </elc-panes>
        ${isReplay || (isWatched && !isAtEnd) ? html`<elc-transport-bar></elc-transport-bar>` : nothing}
      </div>
      ${isCovered ? html`<elc-hand-over></elc-hand-over>` : nothing}`;
  }
}
