import { wrap, type Remote } from 'comlink';
import { presentationOf, type Presentation } from '#authoring/play/presentation.ts';
import { SaveStore, type SaveSummary, type StoredSave } from '#authoring/play/save-store.ts';
import type { GameTable } from '#authoring/play/table.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import type { PackageSource } from '#pipeline/check/source.ts';
import { saveExtension, type GamePlan, type SavedGame } from '#pipeline/game/saved-game.ts';
import { supplyOf } from '#pipeline/library/pins.ts';
import { failure } from '#pipeline/problem-error.ts';
import '#pipeline/problem-transfer.ts';
import { stockAi } from '#schemas/ai-players.ts';
import { messages } from '#schemas/message.ts';
import { hrefOf, type Params, type Route } from '../shell/router.ts';
import { aisOf, GameContent } from './game-content.ts';
import { routeOf } from './game-routes.ts';
import type { GameWorker } from './game.worker.ts';
import type { NewGame, Playtest, ReplayOptions } from './games.ts';
import { Sitting } from './sitting.ts';

const text = messages('play.host', {
  /** A background script did not load. */
  noWorker: 'The part of the program that plays games did not load. Check the connection, and reload the page.',
});

/** Besides the one on screen, so that Back finds a game as it was left. */
const mostKeptOpen = 2;

/** Gives the way to let go, or undefined if another tab is playing that game. */
function claim(id: string): Promise<(() => void) | undefined> {
  return new Promise((resolve) => {
    void navigator.locks.request(`elc-game ${id}`, { ifAvailable: true }, (lock) =>
      lock ? new Promise<void>((release) => resolve(release)) : resolve(undefined),
    );
  });
}

/** The games that are open in this page, the worker that plays them, and the saved ones. */
export class GameHost {
  readonly saves = new SaveStore();
  readonly #open = new Map<string, Promise<{ sitting: Sitting; release?: () => void } | undefined>>();
  /** The saves whose packages this page has had the library keep. */
  readonly #held = new Set<string>();
  #worker: { api: Remote<GameWorker>; failed: Promise<never> } | undefined;
  #warming: Promise<void> | undefined;

  constructor(private readonly library: PackageLibrary) {
    library.subscribe(() => void this.#reloadDevelopedAis());
  }

  warm(): Promise<void> {
    return (this.#warming ??= this.#ask(async (api) => {
      for (const ai of await new GameContent(this.library, []).pack([stockAi])) await api.compile(ai);
    }));
  }

  start({ plan, ais, presentation, playtest }: NewGame): Promise<Route> {
    const presented = this.#presented(plan, presentation);
    return this.#begin(presented, playtest, (api, id) => api.play(id, presented, ais));
  }

  openReplay(save: SavedGame, { presentation, playtest }: ReplayOptions): Promise<Route> {
    const presented = this.#presented(save, presentation);
    return this.#begin(presented, playtest, (api, id) => api.replay(id, presented));
  }

  /** The game that a route names: one that is open, or else one that is saved. */
  async find({ path: [, id = ''], params }: Route): Promise<Sitting | undefined> {
    if (!this.#open.has(id)) {
      const loading = this.#load(id, params);
      this.#open.set(id, loading);
      const forget = () => void this.#open.delete(id);
      loading.then((open) => (open?.sitting.id === id ? undefined : forget()), forget);
    }
    return (await this.#open.get(id))?.sitting;
  }

  /** Stores a game: under a name as a new save, and without one as its autosave. */
  async keep({ id }: Sitting, name?: string): Promise<void> {
    const label = name === undefined ? { id } : { id: crypto.randomUUID(), name };
    await this.#hold(await this.#ask((api) => api.keep(id, label)));
  }

  fileOf({ id }: Sitting): Promise<Uint8Array> {
    return this.#ask((api) => api.fileOf(id));
  }

  async importFile(file: File): Promise<SaveSummary> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const label = { id: crypto.randomUUID(), name: file.name.replace(saveExtension, '') };
    const summary = await this.#ask((api) => api.keepFile(bytes, label));
    await this.#hold(summary);
    return summary;
  }

  /** Gives what `putBack` takes. */
  async remove(id: string): Promise<StoredSave | undefined> {
    await this.#close(id);
    const stored = await this.saves.get(id);
    await this.saves.delete(id);
    this.#held.delete(id);
    await this.library.hold(`save:${id}`, []);
    return stored;
  }

  async putBack(stored: StoredSave): Promise<void> {
    await this.saves.put(stored);
    await this.#hold(stored.summary);
  }

  #presented<Plan extends GamePlan>(plan: Plan, presentation: Presentation | undefined): Plan {
    return presentation ? { ...plan, extras: presentationOf(presentation) } : plan;
  }

  async #begin(plan: GamePlan, playtest: Playtest | undefined, lay: Laying): Promise<Route> {
    const id = crypto.randomUUID();
    const sitting = await this.#sit(id, plan, lay, playtest);
    this.#open.set(id, Promise.resolve({ sitting, release: await claim(id) }));
    sitting.autosave.request();
    return routeOf(id, { back: playtest && hrefOf(playtest.returnTo.path, playtest.returnTo.params) });
  }

  async #load(wanted: string, { from = '', replay }: Params) {
    const stored = replay
      ? await this.saves.get(replay)
      : ((await this.saves.get(wanted)) ?? (await this.saves.get(from)));
    if (!stored) return undefined;
    const save = await this.#ask((api) => api.readSave(stored.bytes));
    if (replay) return { sitting: await this.#sit(wanted, save, (api, id) => api.replay(id, save)) };
    const ais = await new GameContent(this.library, save.pins).pack(aisOf(save));
    // A named save is never written over, and nor is the autosave of a game that another tab is playing.
    const isNamed = stored.summary.id === wanted && stored.summary.name !== undefined;
    const claimed = isNamed ? undefined : await claim(wanted);
    const id = claimed ? wanted : crypto.randomUUID();
    const release = claimed ?? (await claim(id));
    try {
      const open = { sitting: await this.#sit(id, save, (api) => api.play(id, save, ais)), release };
      if (!claimed) this.#open.set(id, Promise.resolve(open));
      return open;
    } catch (thrown) {
      release?.();
      throw thrown;
    }
  }

  async #sit(id: string, { pins, extras }: GamePlan, lay: Laying, playtest?: Playtest): Promise<Sitting> {
    const content = new GameContent(this.library, pins, playtest?.workbench);
    const presentation = presentationOf(extras);
    const worded = presentation.items.filter(({ type }) => type !== 'aiPlayers' && type !== 'mapGenerators');
    const sources = new Map<string, PackageSource>();
    const reading = [...new Set(worded.map((item) => item.package))].map(async (name) => {
      // These give only words, and the game can do without them.
      const source = await content.find(name).catch(() => undefined);
      if (source) sources.set(name, source);
    });
    const table = await this.#ask((api) => lay(api, id));
    const [outline] = await Promise.all([table.outline(), ...reading]);
    const sitting = new Sitting({ id, host: this, table, outline, presentation, content, sources, playtest });
    await sitting.open();
    const others = [...this.#open.keys()].filter((each) => each !== id);
    for (const old of others.slice(0, -mostKeptOpen)) void this.#close(old);
    return sitting;
  }

  async #close(id: string): Promise<void> {
    const closing = this.#open.get(id);
    this.#open.delete(id);
    const open = await closing?.catch(() => undefined);
    if (!open) return;
    await open.sitting.leave();
    await this.#ask((api) => api.close(id));
    open.release?.();
  }

  async #hold({ id, pins }: SaveSummary): Promise<void> {
    if (this.#held.has(id)) return;
    const view = await this.library.view();
    const hashes = pins.map((pin) => supplyOf(view, pin, true).record?.packageHash ?? pin.packageHash);
    if (hashes.length > 0) await this.library.hold(`save:${id}`, hashes);
    this.#held.add(id);
  }

  /** Only a package in developer mode, which no game pins, reaches a game in progress (MOD-670). */
  async #reloadDevelopedAis(): Promise<void> {
    const { developed } = await this.library.view();
    for (const opening of [...this.#open.values()]) {
      const open = await opening.catch(() => undefined);
      if (!open || open.sitting.playtest) continue;
      const { outline, content, table } = open.sitting;
      const isLive = (id: string) =>
        developed.some(({ manifest }) => manifest.id === id) && !outline.pins.some((pin) => pin.id === id);
      const names = aisOf(outline).filter((ai) => isLive(ai.package));
      if (names.length > 0) await table.replaceAis(await content.pack(names));
    }
  }

  #ask<Result>(call: (api: Remote<GameWorker>) => Promise<Result>): Promise<Result> {
    const { api, failed } = (this.#worker ??= this.#startWorker());
    return Promise.race([call(api), failed]);
  }

  #startWorker() {
    const worker = new Worker(new URL('./game.worker.ts', import.meta.url), { type: 'module' });
    const failed = new Promise<never>((_resolve, reject) => {
      worker.onerror = (event) => {
        // An error of a running worker, or of an AI's within it, is reported by the call that met it.
        if (event instanceof ErrorEvent) return;
        this.#worker = undefined;
        reject(failure('AR-350', text.noWorker));
      };
    });
    return { api: wrap<GameWorker>(worker), failed };
  }
}

type Laying = (api: Remote<GameWorker>, id: string) => Promise<Remote<GameTable>>;
