import { consume } from '@lit/context';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Pause, Play, SkipBack, StepBack, StepForward } from 'lucide';
import { commandButton } from '#components/commands/command-controls.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import { messages } from '#schemas/message.ts';
import { routerContext, type Router } from '../shell/router.ts';
import { GameElement, gameStyles } from './game-element.ts';
import { paces, preferences, type Pace } from './preferences.ts';

const text = messages('play.transport', {
  /** Heading of the commands for a game that is watched. */
  group: 'Watching',
  /** Button: turns follow each other by themselves. */
  play: 'Play',
  /** Button. */
  pause: 'Pause',
  /** Button. */
  step: 'One turn on',
  /** Button. */
  back: 'One turn back',
  /** Button. */
  start: 'Back to the start',
  /** Name of the slider of a replay. */
  turn: 'Turn',
  /** Label of a choice. */
  pace: 'Speed',
  /** Label of the choice of the seat whose fog, forces and dispatch are shown. */
  seat: 'Follow',
});

const valueOf = ({ target }: Event) => (target as HTMLInputElement).value;

/** Runs, pauses and steps a game that nobody at the screen plays, and scrubs through a replay. */
@customElement('elc-transport-bar')
export class TransportBar extends GameElement {
  static override styles = [
    gameStyles,
    css`
      .toolbar {
        gap: 10px;
        border-block: 1px solid var(--elc-line);
        border-block-end: 0;
      }
      .primary {
        min-inline-size: 5.5rem;
      }
      input {
        block-size: 24px;
      }
    `,
  ];

  @consume({ context: routerContext }) private router!: Router;

  constructor() {
    super();
    offerCommands(this, () => this.#commands);
  }

  get #commands(): Command[] {
    const { sitting } = this;
    const { isRunning, isAtEnd, turn } = sitting;
    const step = () => {
      sitting.pause();
      return sitting.playback ? sitting.playback.skip() : sitting.endTurn();
    };
    const rewinding = [
      { id: 'watch.start', label: text.start, icon: SkipBack, disabled: turn === 1, run: () => sitting.seek(1) },
      {
        id: 'watch.back',
        label: text.back,
        icon: StepBack,
        keys: [','],
        disabled: turn === 1,
        run: () => sitting.seek(turn - 1),
      },
    ];
    return [
      ...(sitting.isReplay ? rewinding : []),
      isRunning
        ? { id: 'watch.run', label: text.pause, icon: Pause, keys: ['p'], run: () => sitting.pause() }
        : { id: 'watch.run', label: text.play, icon: Play, keys: ['p'], disabled: isAtEnd, run: () => sitting.run() },
      { id: 'watch.step', label: text.step, icon: StepForward, keys: ['.'], disabled: isAtEnd, run: step },
    ].map((command) => ({ ...command, group: text.group }));
  }

  override updated(): void {
    const { isReplay, isRunning, sight, turn, id } = this.sitting;
    const isAtRest = isReplay && !isRunning && turn === sight.own.turn;
    if (isAtRest && this.router.route.path[1] === id) this.router.setParams({ turn: String(turn) });
  }

  #setPace(event: Event): void {
    preferences.pace = valueOf(event) as Pace;
    this.sitting.playback?.skip();
    this.sitting.changed();
  }

  override render() {
    const { t, sitting } = this;
    const { players, lastTurn } = sitting.outline;
    const scrubber = html`<input
      type="range"
      class="grow"
      aria-label=${t(text.turn)}
      min="1"
      max=${lastTurn ?? 1}
      .value=${live(String(sitting.turn))}
      @input=${(event: Event) => sitting.seek(Number(valueOf(event)))}
    />`;
    return html`<div class="toolbar">
      ${this.#commands.map((command) => commandButton(this, command, command.id === 'watch.run' ? 'primary' : 'icon'))}
      ${sitting.isReplay ? scrubber : html`<span class="grow">${nothing}</span>`}
      <label class="row">
        ${t(text.pace)}
        <select @change=${this.#setPace}>
          ${paces.names.map((pace) => html`<option value=${pace} .selected=${live(pace === preferences.pace)}>${t(paces.terms[pace].label)}</option>`)}
        </select>
      </label>
      <label class="row">
        ${t(text.seat)}
        <select @change=${(event: Event) => sitting.watchFrom({ seat: Number(valueOf(event)) })}>
          ${players.map((_, seat) => html`<option value=${seat} .selected=${seat === sitting.sight.own.seat}>${this.cast.seatName(seat)}</option>`)}
        </select>
      </label>
    </div>`;
  }
}
