import { messages, type Message } from '#schemas/message.ts';
import { failure } from '../problem-error.ts';
import type { PackageRecord } from '../store/record.ts';
import type { StoreState } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import { isRefused, type Refused } from './arrange.ts';
import { answerHalving, startHalving } from './halving.ts';
import { examine, installLabel, planInstall, withRecord, type Offer, type Verdict } from './install.ts';
import { perform, type Operation } from './operations.ts';
import { rehash } from './upkeep.ts';
import { LibraryView } from './view.ts';

const text = messages('packageManager', {
  /** Undo was pressed on a notice about an earlier operation. */
  notLatest: 'Something else has been done since. Use the Mod Manager’s Undo to go back step by step.',
});

const newStep = (label: Message) => ({ id: crypto.randomUUID(), label });

/** How one package's use changed: a version before and after, where undefined is "not enabled". */
export interface UseChange {
  readonly id: string;
  readonly name: string;
  readonly from?: string;
  readonly to?: string;
}

/** Nothing happens silently: this lists what an operation did, also to packages that it did not name. */
export interface Outcome {
  /** The id of the undo step that it made, if any. */
  readonly step?: string;
  readonly changes: readonly UseChange[];
  readonly refused: readonly Refused[];
}

export interface InstallOutcome extends Outcome {
  /** One for each archive, in their order. */
  readonly verdicts: readonly Verdict[];
}

export interface InstallOptions {
  /** Replace an installed package that has the same id and version but other content. */
  readonly replace?: boolean;
  /** Install none unless all can be installed. */
  readonly together?: boolean;
  /** Leave the profile as it is, as when fetching the exact versions that a save or a profile names. */
  readonly quietly?: boolean;
  readonly label?: Message;
  readonly signal?: AbortSignal;
}

function changesBetween(view: LibraryView, state: StoreState): UseChange[] {
  const byId = ({ enabled }: LibraryView) => new Map(enabled.map(({ manifest }) => [manifest.id, manifest]));
  const [before, after] = [byId(view), byId(new LibraryView(state, view.builtIns))];
  return Array.from(new Map([...before, ...after]).values(), ({ id, name }) => ({
    id,
    name,
    from: before.get(id)?.version,
    to: after.get(id)?.version,
  })).filter(({ from, to }) => from !== to);
}

/** What a player can do to a store, the same in a browser and on the command line. */
export class PackageManager {
  constructor(readonly store: Store) {}

  async install(
    offers: readonly Offer[],
    { together, label, signal, ...manner }: InstallOptions = {},
  ): Promise<InstallOutcome> {
    const examined = await examine(this.store, offers);
    const { byHash } = await this.store.view();
    for (const { record } of examined)
      if (record && byHash.has(record.packageHash)) await rehash(this.store, record.packageHash);
    let outcome!: InstallOutcome;
    await this.store.change((view) => {
      signal?.throwIfAborted();
      const { state, arrivals, added, verdicts, refused } = planInstall(view, examined, manner);
      if (state === view.state || (together && verdicts.some(({ record }) => !record))) {
        const unmade = verdicts.map((verdict) => (verdict.wasInstalled ? verdict : { problems: verdict.problems }));
        return void (outcome = { verdicts: unmade, changes: [], refused: [] });
      }
      const step = added.length > 0 ? newStep(label ?? installLabel(added)) : undefined;
      outcome = { verdicts, refused, step: step?.id, changes: changesBetween(view, state) };
      return { state: step ? { ...state, halving: null } : state, step, arrivals };
    });
    return outcome;
  }

  /** A change to what is enabled ends a halving search, whose answers would no longer hold. */
  async apply(operation: Operation): Promise<Outcome> {
    let outcome: Outcome = { changes: [], refused: [] };
    await this.store.change((view) => {
      const [label, arrangement] = perform(view, operation);
      if (isRefused(arrangement)) return void (outcome = { changes: [], refused: [arrangement] });
      if (arrangement === view.state.arrangement) return undefined;
      const state = { ...view.state, arrangement, halving: null };
      const step = newStep(label);
      outcome = { step: step.id, changes: changesBetween(view, state), refused: [] };
      return { state, step };
    });
    return outcome;
  }

  /** With `only`, it refuses unless that step is the next, so that an old notice cannot take back something newer. */
  travel(direction: 'undo' | 'redo', only?: string): Promise<void> {
    return this.store.change(({ state }, history) => {
      const step = history[direction].at(-1);
      if (only !== undefined && step?.id !== only) throw failure('MOD-070', text.notLatest);
      if (!step) return undefined;
      const opposite = direction === 'undo' ? 'redo' : 'undo';
      const back = { ...step, arrangement: state.arrangement };
      return {
        state: { ...state, arrangement: step.arrangement, halving: null },
        history: { ...history, [direction]: history[direction].slice(0, -1), [opposite]: [...history[opposite], back] },
      };
    });
  }

  /** Starts, answers or ends the halving search. It never touches the profile. */
  halve(step: 'start' | 'stop' | { readonly showsProblem: boolean }): Promise<void> {
    return this.store.change(({ state, builtIns }) => {
      const whole = new LibraryView({ ...state, halving: null }, builtIns).inUse.filter(
        (each) => !builtIns.includes(each),
      );
      if (typeof step === 'string')
        return { state: { ...state, halving: step === 'start' ? startHalving(whole) : null } };
      return state.halving
        ? { state: { ...state, halving: answerHalving(state.halving, step.showsProblem) } }
        : undefined;
    });
  }

  /** Puts the latest state of a watched folder to use, in place of the last one. One with errors changes nothing. */
  async develop(offer: Offer): Promise<Verdict> {
    const { arrival, record, problems } = (await examine(this.store, [offer]))[0]!;
    if (!arrival || !record) return { problems };
    await this.store.change((view) => {
      const others = view.developed.filter(
        ({ manifest, source }) => manifest.id !== record.manifest.id && !sameFolder(source, record.source),
      );
      const developed = [record, ...others].map(({ packageHash }) => packageHash);
      const known = view.byHash.get(record.packageHash);
      if (known && !known.fault) return { state: { ...view.state, developed } };
      const kept = known ? { ...record, source: known.source } : record;
      return { state: { ...withRecord(view.state, kept), developed }, arrivals: [{ ...arrival, record: kept }] };
    });
    return { record, problems };
  }

  stopDeveloping(id: string): Promise<void> {
    return this.store.change(({ state, developed }) => {
      const left = developed.filter(({ manifest }) => manifest.id !== id).map(({ packageHash }) => packageHash);
      return { state: { ...state, developed: left } };
    });
  }
}

const sameFolder = (a: PackageRecord['source'], b: PackageRecord['source']) =>
  a.kind === 'developer' && b.kind === 'developer' && a.name === b.name;
