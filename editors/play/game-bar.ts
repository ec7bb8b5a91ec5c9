import { consume } from '@lit/context';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Menu, TriangleAlert } from 'lucide';
import { icon } from '#components/base/icon.ts';
import { commandButton, commandMenu } from '#components/commands/command-controls.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import { isCertified } from '#pipeline/game/saved-game.ts';
import { messages } from '#schemas/message.ts';
import { routerContext, type Router } from '../shell/router.ts';
import { gameCommands, openBriefing } from './game-commands.ts';
import { GameElement, gameStyles } from './game-element.ts';
import { gameLabel } from './words.ts';

const text = messages('play.bar', {
  /** The present turn, and the last that the game can have. */
  turn: 'Turn {turn} of {horizon}',
  /** Button that opens the game's menu. */
  menu: 'Game menu',
  /** Marks a game that an editor opened. */
  playtest: 'Playtest',
  /** Marks a recorded game. */
  replay: 'Replay',
  /** The game has been autosaved. */
  saved: 'Saved',
  /** The game is being autosaved. */
  saving: 'Saving…',
  /** Button, when the game could not be autosaved. */
  failed: 'Not saved: export it',
  /** Button that goes to the next unit or city without orders. */
  waiting: '{count, plural, one {# needs orders} other {# need orders}}',
});

/** The game's title and turn, and its commands. */
@customElement('elc-game-bar')
export class GameBar extends GameElement {
  static override styles = [
    gameStyles,
    css`
      .toolbar {
        flex-wrap: wrap;
        gap: 6px 10px;
      }
      h1 {
        flex: 1 1 4rem;
        max-inline-size: max-content;
        font-size: 0.9375rem;
      }
      .turn {
        flex: 1 0 auto;
        justify-content: center;
        font-variant-numeric: tabular-nums;
      }
      .tools {
        gap: 4px;
      }
      .tools .primary {
        min-inline-size: 6.5rem;
      }
      small {
        min-inline-size: 3.25rem;
      }
    `,
  ];

  @consume({ context: routerContext }) private router!: Router;

  constructor() {
    super();
    offerCommands(this, () => {
      const { named, paces } = gameCommands(this, this.router);
      return this.sitting.phase === 'handOver' ? [] : [...Object.values(named), ...paces];
    });
  }

  override firstUpdated(): void {
    const { sitting } = this;
    const hasBriefing = sitting.setting.presentation.briefing !== '';
    if (hasBriefing && !sitting.isBriefed && !sitting.isWatched && sitting.sight.own.turn === 1)
      void openBriefing(this);
    sitting.isBriefed = true;
  }

  override render() {
    const { t, sitting } = this;
    const { sight, playtest, autosave, isWatched } = sitting;
    const { named: is, paces } = gameCommands(this, this.router);
    const menu = [is.save, is.load, is.export, is.replay, is.briefing, is.sound, ...paces, is.resign];
    const count = sitting.canOrder ? this.commander.waiting.length : 0;
    const kind = sitting.isReplay ? text.replay : playtest && text.playtest;
    const keeping =
      autosave.state === 'failed'
        ? html`<button class="danger" title=${autosave.fault!} @click=${is.export.run}>
            ${icon(TriangleAlert)}${t(text.failed)}
          </button>`
        : autosave.state !== 'off' && html`<small>${t(text[autosave.state])}</small>`;
    const ordering = html`${commandButton(this, is.undo)}
    ${count > 0 ? html`<button @click=${is.next.run}>${icon(is.next.icon!)}${t(text.waiting, { count })}</button>` : nothing}
    ${commandButton(this, is.endTurn, 'primary')}`;
    return html`<div class="toolbar">
      ${playtest ? commandButton(this, is.back, 'plain') : nothing}
      <h1 class="clip" dir="auto">${this.cast.title}</h1>
      ${kind ? html`<span class="badge">${t(kind)}</span>` : nothing} ${gameLabel(this, isCertified(sitting.outline))}
      ${keeping || nothing}
      <p class="turn row" role=${isWatched ? nothing : 'status'}>
        ${isWatched ? nothing : html`<strong>${this.seatTag(sight.own.seat)}</strong>`}
        ${t(text.turn, { turn: sight.board.turn, horizon: sight.board.horizon })}
      </p>
      <div class="tools row">
        ${sitting.mayLiftFog ? commandButton(this, is.fog, isWatched ? 'quiet' : 'icon') : nothing}
        ${commandButton(this, is.doctrines)} ${commandButton(this, is.encyclopedia)}
        ${commandMenu(this, Menu, t(text.menu), menu)} ${isWatched ? nothing : ordering}
      </div>
    </div>`;
  }
}
