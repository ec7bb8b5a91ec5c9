import { own } from '#schemas/json.ts';
import { relations, type Manifest, type Relation } from '#schemas/manifest.ts';
import { factsBehind, Search, type Variable } from './nogoods.ts';
import { admits, isPrerelease, isWellFormed, newestFirst } from './versions.ts';

/** One version of a package that could be chosen. */
export interface Candidate {
  readonly manifest: Pick<Manifest, 'id' | 'version' | Relation>;
}

/** A package that must be in the solution, in a version that `accepts` takes. */
export interface Wish<C> {
  readonly id: string;
  readonly accepts?: (candidate: C) => boolean;
}

/** One of the statements that together leave no solution. `versions` are those of `id` that it is about. */
export type Fact = { readonly id: string; readonly versions: readonly string[] } & (
  | { readonly kind: 'wish' }
  | {
      readonly kind: Relation;
      readonly other: string;
      readonly range: string;
      /** Every version of `other` that there is. */
      readonly available: readonly string[];
    }
);

export type Solution<C> = { readonly chosen: ReadonlyMap<string, C> } | { readonly facts: readonly Fact[] };

/** Bit 0 of its variable means "left out", and bit n its nth candidate. */
interface Choice<C> extends Variable {
  readonly id: string;
  /** Earlier choices are settled first, and so get the versions that they prefer. */
  rank: number;
  /** The best first. */
  readonly candidates: readonly C[];
  readonly admitted: Map<string, bigint>;
  readonly stated: Set<string>;
  /** The candidates whose relations the search knows. */
  expanded: bigint;
  /** It needs no decision, and has not changed since that was seen. */
  isSettled: boolean;
}

/** How many dead ends are borne before the order of the wishes gives way to speed. */
const patience = 50;
const absent = 1n;
const bits: bigint[] = [];
const bitOf = (index: number) => (bits[index] ??= 2n << BigInt(index));

function maskOf<C>({ candidates }: Choice<C>, test: (candidate: C) => boolean): bigint {
  let mask = 0n;
  for (let index = 0; index < candidates.length; index++) if (test(candidates[index]!)) mask |= bitOf(index);
  return mask;
}

const versionsOf = <C extends Candidate>({ candidates }: Choice<C>, mask: bigint) =>
  candidates.filter((_candidate, index) => mask & bitOf(index)).map(({ manifest }) => manifest.version);

class Solver<C extends Candidate> {
  private readonly choices = new Map<string, Choice<C>>();
  private ranked: Choice<C>[] = [];
  private readonly byId = new Map<string, C[]>();
  /** No choice before this rank needs a decision. */
  private cursor = 0;
  private deadEnds = 0;
  /** Facts are spelt out only if they are needed for an explanation. */
  private readonly search = new Search<() => Fact>(
    (variable) => {
      const choice = variable as Choice<C>;
      choice.isSettled = false;
      this.cursor = Math.min(this.cursor, choice.rank);
    },
    (terms) => this.bringForward(terms.map(([variable]) => variable as Choice<C>)),
  );

  constructor(
    candidates: Iterable<C>,
    private readonly isPreferred: (candidate: C) => boolean,
  ) {
    for (const candidate of candidates) {
      const { id, version } = candidate.manifest;
      if (isWellFormed(version) && !this.byId.get(id)?.push(candidate)) this.byId.set(id, [candidate]);
    }
  }

  solve(wishes: readonly Wish<C>[]): Solution<C> {
    for (const { id, accepts = () => true } of wishes) {
      const choice = this.choiceOf(id);
      const accepted = maskOf(choice, accepts);
      this.search.add([[choice, choice.all & ~accepted]], () => ({
        kind: 'wish',
        id,
        versions: versionsOf(choice, accepted),
      }));
    }
    const chosen = new Map<string, C>();
    for (this.search.propagate(); !this.search.refutation; this.search.propagate()) {
      while (this.ranked[this.cursor]?.isSettled) this.cursor++;
      const choice = this.ranked[this.cursor];
      if (!choice) return { chosen };
      const best = choice.domain & -choice.domain;
      const candidate = best === absent ? undefined : choice.candidates[bits.indexOf(best)];
      if (candidate && !(choice.expanded & best)) this.expand(choice, candidate, best);
      else if (candidate && choice.domain !== best) this.search.decide(choice, best);
      else {
        if (candidate) chosen.set(choice.id, candidate);
        else chosen.delete(choice.id);
        choice.isSettled = true;
      }
    }
    return { facts: factsBehind(this.search.refutation).map((spell) => spell()) };
  }

  /** Once the search proves hard, the packages that keep clashing are settled first. */
  private bringForward(troubled: Choice<C>[]): void {
    if (++this.deadEnds <= patience) return;
    for (const choice of troubled) choice.rank = -1;
    this.ranked = troubled.concat(this.ranked.filter(({ rank }) => rank >= 0));
    this.ranked.forEach((choice, rank) => (choice.rank = rank));
    this.cursor = 0;
  }

  private choiceOf(id: string): Choice<C> {
    let choice = this.choices.get(id);
    if (choice) return choice;
    const standing = (each: C) => (this.isPreferred(each) ? 0 : isPrerelease(each.manifest.version) ? 2 : 1);
    const candidates = (this.byId.get(id) ?? []).sort(
      (a, b) => standing(a) - standing(b) || newestFirst(a.manifest.version, b.manifest.version),
    );
    const all = bitOf(candidates.length) - 1n;
    choice = {
      all,
      domain: all,
      nogoods: [],
      steps: [],
      id,
      rank: this.ranked.length,
      candidates,
      admitted: new Map(),
      stated: new Set(),
      expanded: 0n,
      isSettled: false,
    };
    this.choices.set(id, choice);
    this.ranked.push(choice);
    return choice;
  }

  /** States a candidate's relations, each at once for all the versions that share it. */
  private expand(choice: Choice<C>, { manifest }: C, bit: bigint): void {
    choice.expanded |= bit;
    for (const kind of relations) {
      for (const other of Object.keys(manifest[kind] ?? {}).sort()) {
        const range = manifest[kind]![other]!;
        const key = `${kind} ${other} ${range}`;
        if (other === choice.id || choice.stated.has(key)) continue;
        choice.stated.add(key);
        const target = this.choiceOf(other);
        const inRange = target.admitted.get(range) ?? maskOf(target, (each) => admits(range, each.manifest.version));
        target.admitted.set(range, inRange);
        const allowed = kind === 'dependencies' ? inRange : kind === 'conflicts' ? ~inRange : inRange | absent;
        const sharing = maskOf(choice, (each) => own(each.manifest[kind], other) === range);
        const spell = (): Fact => {
          const [versions, available] = [versionsOf(choice, sharing), versionsOf(target, target.all)];
          return { kind, id: choice.id, versions, other, range, available };
        };
        this.search.add(
          [
            [choice, sharing],
            [target, target.all & ~allowed],
          ],
          spell,
        );
      }
    }
  }
}

/**
 * Finds one version of each wished package and of all that they need, whenever such a set exists (MOD-050). It takes
 * preferred candidates first and then the newest, and, unless the search proves hard, an earlier wish has the first pick. A malformed version is
 * never chosen, and stops nothing else.
 */
export function solve<C extends Candidate>(
  candidates: Iterable<C>,
  wishes: readonly Wish<C>[],
  isPreferred: (candidate: C) => boolean = () => false,
): Solution<C> {
  return new Solver(candidates, isPreferred).solve(wishes);
}
