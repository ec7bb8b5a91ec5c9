import type { Message } from '#schemas/message.ts';
import type { PackageRecord } from '../store/record.ts';
import type { StoreState } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import { isRefused, type Refused } from './arrange.ts';
import { answerHalving, startHalving } from './halving.ts';
import { examine, installLabel, planInstall, withRecord, type Offer, type Verdict } from './install.ts';
import { perform, type Operation } from './operations.ts';
import { LibraryView } from './view.ts';

/** How one package's use changed: a version before and after, where undefined is "not enabled". */
export interface UseChange {
  readonly id: string;
  readonly name: string;
  readonly from?: string;
  readonly to?: string;
}

/** Nothing happens silently: this lists what an operation did, also to packages that it did not name. */
export interface Outcome {
  /** The undo step that it made, if any. */
  readonly label?: Message;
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
    { replace = false, together, label, signal }: InstallOptions = {},
  ): Promise<InstallOutcome> {
    const examined = await examine(this.store, offers);
    let outcome!: InstallOutcome;
    await this.store.change((view) => {
      signal?.throwIfAborted();
      const { state, arrivals, added, verdicts, refused } = planInstall(view, examined, replace);
      if (arrivals.length === 0 || (together && verdicts.some(({ record }) => !record))) {
        const unmade = verdicts.map((verdict) => (verdict.wasInstalled ? verdict : { problems: verdict.problems }));
        return void (outcome = { verdicts: unmade, changes: [], refused: [] });
      }
      const step = added.length > 0 ? (label ?? installLabel(added)) : undefined;
      outcome = { verdicts, refused, label: step, changes: changesBetween(view, state) };
      return { state: step ? { ...state, halving: null } : state, label: step, arrivals };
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
      outcome = { label, changes: changesBetween(view, state), refused: [] };
      return { state, label };
    });
    return outcome;
  }

  travel(direction: 'undo' | 'redo'): Promise<void> {
    return this.store.change(({ state }, history) => {
      const step = history[direction].at(-1);
      if (!step) return undefined;
      const opposite = direction === 'undo' ? 'redo' : 'undo';
      const back = { label: step.label, arrangement: state.arrangement };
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
