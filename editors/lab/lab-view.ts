import { consume } from '@lit/context';
import { Task } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { FlaskConical, SlidersHorizontal, Square } from 'lucide';
import { arrange } from '#authoring/game/arrange.ts';
import { manifestOf } from '#authoring/project/project.ts';
import type { ProjectShelf } from '#authoring/project/project-shelf.ts';
import { follow } from '#components/base/follow.ts';
import '#components/base/panes.ts';
import { commandButton } from '#components/commands/command-controls.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import '#components/problems/problem-list.ts';
import { problemsIn } from '#pipeline/problem-error.ts';
import { messages, say } from '#schemas/message.ts';
import { engineContext, type EngineService } from '../engine/engine-service.ts';
import { lookElsewhere, sourceIdOf, sourceOptions, sourcesFor, type Source } from '../history/version-sources.ts';
import { gamesContext, type Games } from '../play/games.ts';
import { ItemView } from '../project/item-view.ts';
import { shelfContext } from '../services.ts';
import { contentOf } from '../setup/content.ts';
import '../setup/wish-form.ts';
import './lab-charts.ts';
import { LabDesk, type Experiment } from './lab-desk.ts';
import './lab-findings.ts';
import './lab-games.ts';
import './lab-ground.ts';

const text = messages('labView', {
  /** The screen on which AIs play many games, to test balance. */
  title: 'Balance Lab',
  /** Main button of that screen. */
  run: 'Play the games',
  /** That button, while games are being played. */
  cancel: 'Cancel',
  /** Switch that shows the choice of map, seats and content. */
  setup: 'Setup',
  /** Label of a number. */
  games: 'Games',
  /** Label of the choice of another version of the item. */
  against: 'Compare with',
  /** The choice of no other version. */
  nothing: 'Nothing',
  /** A badge, when the setup leaves out the item on screen, or it has no part in a game's outcome. */
  unused: 'This item has no effect on these games',
  /** A checkbox. */
  oneMap: 'One map for all games',
  /** Button that undoes every change to the setup. */
  reset: 'Reset the setup',
  /** Shown before the first run. */
  intro:
    'AIs play this project as it stands, saved or not, and the Lab tells you who wins, how long it takes and which units earn their cost. You can keep editing meanwhile.',
  /** Heading above why no game can be played. */
  refused: 'These games cannot be played yet',
  /** How far a run has come. */
  progress:
    '{state, select, running {Playing} cancelled {Cancelled} other {Finished}}: {done, number} of {all, number} seeds, from {seed}.',
  /** Follows that. {name} is another version of the item. */
  compared: 'Compared with “{name}”.',
  /** A badge beside that. */
  stale: 'The project has changed since',
  /** A notice, for one who has gone on to other work. */
  finished: 'The Balance Lab has played {games, plural, one {# seed} other {# seeds}}.',
  /** Button of that notice. */
  show: 'Show',
});

const mostGames = 2000;

/** Plays many games of the project with this item in them, and shows what they add up to. */
@customElement('elc-lab-view')
export class LabView extends ItemView {
  static override styles = css`
    :host {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
    .toolbar {
      column-gap: 14px;
    }
    input[type='number'] {
      inline-size: 5rem;
    }
    select {
      max-inline-size: 16rem;
    }
    .work,
    .setup {
      position: relative;
      overflow: auto;
      padding: 12px;
      background: var(--elc-page);
    }
    .work > *,
    .setup > * {
      flex: none;
    }
    .setup > button {
      align-self: start;
    }
    .empty p {
      max-inline-size: 30rem;
    }
    progress {
      accent-color: var(--elc-accent);
    }
  `;

  @consume({ context: engineContext }) engine!: EngineService;
  @consume({ context: shelfContext }) private shelf!: ProjectShelf;
  @consume({ context: gamesContext }) private games!: Games;
  @state() private showsSetup = true;
  @state() private isReplaying = false;

  readonly #elsewhere = new Task(this, {
    args: () => [this.library.view()],
    task: () => lookElsewhere(this.library, this.shelf),
    onError: reportError,
  });
  readonly #arranged = new Task(this, {
    args: () => [this.#desk.wishOf(this), this.project, this.library.view()] as const,
    task: async ([wish]) => {
      const find = contentOf(this.library, this.workbench);
      return arrange(wish, find).then(
        (arrangement) => ({ find, arrangement, problems: arrangement.problems }),
        (thrown: unknown) => ({ find, arrangement: undefined, problems: problemsIn(thrown) }),
      );
    },
  });

  constructor() {
    super();
    follow(this, () => this.#desk);
    follow(this, () => this.#desk.experiment?.run);
    offerCommands(this, () => [this.#runCommand, this.#setupCommand]);
  }

  get #desk(): LabDesk {
    return this.workbench.viewState(`lab:${this.item.key}`, () => new LabDesk());
  }

  /** Whether the games would use this item. Undefined until that is known. */
  get #isUsed(): boolean | undefined {
    const { id } = manifestOf(this.project);
    return this.#arranged.value?.arrangement?.used.some((each) => each.package === id && each.path === this.item.path);
  }

  get #sources(): Source[] {
    const sources = this.#isUsed && this.#elsewhere.value ? sourcesFor(this, this.#elsewhere.value) : [];
    return sources.filter((source) => source.id !== sourceIdOf(this.item.key));
  }

  get #against(): Source | undefined {
    return this.#sources.find(({ id }) => id === this.#desk.against);
  }

  get #runCommand(): Command {
    const desk = this.#desk;
    const look = desk.isBusy
      ? { label: text.cancel, icon: Square, run: () => desk.cancel() }
      : { label: text.run, icon: FlaskConical, run: () => this.#start() };
    return { id: 'lab.run', group: text.title, keys: ['$mod+Enter'], whileTyping: true, ...look };
  }

  get #setupCommand(): Command {
    const look = { label: text.setup, icon: SlidersHorizontal, pressed: this.showsSetup };
    return { id: 'lab.setup', group: text.title, ...look, run: () => (this.showsSetup = !this.showsSetup) };
  }

  async #start(): Promise<void> {
    const { router, notify } = this;
    const { path } = router.route;
    const run = await this.#desk.start(this, this.#against);
    await run?.ended;
    if (run?.state !== 'finished' || router.route.path.join() === path.join()) return;
    const action = { label: text.show, run: () => router.go(path) };
    notify({ kind: 'info', message: say(text.finished, { games: run.seeds.length }), action });
  }

  async #replay({ run }: Experiment, { side, seed }: HTMLElementEventMap['elc-replay']['detail']): Promise<void> {
    const { workbench, router, games } = this;
    const options = { presentation: run.presentation, playtest: { workbench, returnTo: router.route } };
    games.warm();
    this.isReplaying = true;
    try {
      const route = await games.openReplay(await run.saveOf(side, seed), options);
      if (this.isConnected) router.go(route.path, route.params);
    } finally {
      this.isReplaying = false;
    }
  }

  #renderToolbar() {
    const desk = this.#desk;
    const sources = this.#sources;
    const { map, scenario } = desk.wishOf(this);
    const inputOf = (event: Event) => event.target as HTMLInputElement;
    const onGames = (event: Event) => {
      const typed = Math.round(inputOf(event).valueAsNumber);
      if (!Number.isNaN(typed)) desk.games = Math.max(1, Math.min(mostGames, typed));
      if (event.type === 'change') inputOf(event).value = String(desk.games);
    };
    const against = html`<label class="row">
      ${this.t(text.against)}
      <select @change=${(event: Event) => desk.set({ against: inputOf(event).value })}>
        <option value="" .selected=${live(!this.#against)}>${this.t(text.nothing)}</option>
        ${sourceOptions(this, sources, this.#against)}
      </select>
    </label>`;
    const oneMap = html`<label class="row">
      <input type="checkbox" .checked=${live(desk.isOneMap)} @change=${() => desk.set({ isOneMap: !desk.isOneMap })} />
      ${this.t(text.oneMap)}
    </label>`;
    return html`<div class="toolbar wrap">
      ${commandButton(this, this.#runCommand, desk.isBusy ? 'plain' : 'primary')}
      <label class="row">
        ${this.t(text.games)}
        <input
          type="number"
          min="1"
          max=${mostGames}
          .value=${String(desk.games)}
          @input=${onGames}
          @change=${onGames}
        />
      </label>
      ${sources.length > 0 ? against : nothing} ${map || scenario ? nothing : oneMap}
      ${this.#isUsed === false ? html`<span class="badge warning">${this.t(text.unused)}</span>` : nothing}
      <span class="grow"></span>
      ${commandButton(this, this.#setupCommand, 'quiet')}
    </div>`;
  }

  #renderSetup() {
    const desk = this.#desk;
    const { find, arrangement, problems } = this.#arranged.value ?? {};
    if (!find) return nothing;
    return html`<div slot="side" class="setup stack">
      <elc-wish-form
        unattended
        .wish=${desk.wishOf(this)}
        .arrangement=${arrangement}
        .find=${find}
        .problems=${problems}
        @elc-wish=${({ detail }: HTMLElementEventMap['elc-wish']) => desk.choose(this, detail)}
      ></elc-wish-form>
      <button ?disabled=${!desk.wish} @click=${() => desk.set({ wish: undefined })}>${this.t(text.reset)}</button>
    </div>`;
  }

  #renderExperiment(experiment: Experiment) {
    const { run, project, against, notice } = experiment;
    const { state, seeds, series } = run;
    const onReplay = ({ detail }: HTMLElementEventMap['elc-replay']) => this.#replay(experiment, detail);
    const results = html`<elc-lab-charts .run=${run}></elc-lab-charts>
      <elc-lab-ground .run=${run}></elc-lab-ground>
      <elc-lab-games .run=${run} ?busy=${this.isReplaying} @elc-replay=${onReplay}></elc-lab-games>`;
    return html`<div class="row wrap">
        <p role="status" aria-busy=${state === 'running'}>
          ${this.t(text.progress, { state, done: seeds.length, all: series.games, seed: series.seed })}
          ${against ? this.t(text.compared, { name: against }) : nothing} ${notice ? this.t(notice) : nothing}
        </p>
        ${project === this.project ? nothing : html`<span class="badge warning">${this.t(text.stale)}</span>`}
        ${state === 'running' ? html`<progress class="grow" aria-label=${this.t(text.games)} max=${series.games} value=${seeds.length}></progress>` : nothing}
      </div>
      <elc-lab-findings .run=${run}></elc-lab-findings>
      ${run.sides[0]?.trials.length ? results : nothing}`;
  }

  override render() {
    const { experiment, refusal } = this.#desk;
    const refused = html`<section class="card stack" role="alert">
      <h2>${this.t(text.refused)}</h2>
      <elc-problem-list .problems=${refusal}></elc-problem-list>
    </section>`;
    const intro = html`<div class="empty">
      <h2>${this.t(text.title)}</h2>
      <p>${this.t(text.intro)}</p>
    </div>`;
    return html`${this.#renderToolbar()}
      <elc-panes name="lab" side="end" size="380" ?closed=${!this.showsSetup}>
        <div class="work stack">
          ${refusal.length > 0 ? refused : nothing}
          ${experiment ? keyed(experiment, this.#renderExperiment(experiment)) : intro}
        </div>
        ${this.showsSetup ? this.#renderSetup() : nothing}
      </elc-panes>`;
  }
}
