// Conflict-driven search over variables with small domains, after the PubGrub algorithm. A set of values is a bit mask.

export interface Variable {
  readonly all: bigint;
  /** The values that are still possible. */
  domain: bigint;
  readonly nogoods: Nogood<unknown>[];
  /** Its places on the trail, in order. */
  readonly steps: number[];
}

/** "The variable has one of these values." */
export type Term = readonly [variable: Variable, values: bigint];

/** Terms that cannot all hold: either a given fact, or what follows from two other nogoods. */
export interface Nogood<Fact> {
  readonly terms: readonly Term[];
  readonly fact?: Fact;
  readonly causes?: readonly Nogood<Fact>[];
}

interface Step<Fact> {
  readonly variable: Variable;
  readonly before: bigint;
  readonly after: bigint;
  readonly level: number;
  /** Absent for a decision. */
  readonly cause: Nogood<Fact> | undefined;
}

/** The given facts that a nogood rests on. */
export function factsBehind<Fact>(nogood: Nogood<Fact>): Fact[] {
  const reached = new Set([nogood]);
  for (const { causes = [] } of reached) for (const cause of causes) reached.add(cause);
  return [...reached].flatMap(({ fact }) => (fact === undefined ? [] : [fact]));
}

function resolvent<Fact>(conflict: Nogood<Fact>, cause: Nogood<Fact>, pivot: Variable): Nogood<Fact> {
  const merged = new Map(conflict.terms);
  for (const [variable, values] of cause.terms) {
    const known = merged.get(variable);
    merged.set(variable, known === undefined ? values : variable === pivot ? known | values : known & values);
  }
  return { terms: [...merged].filter(([variable, values]) => values !== variable.all), causes: [conflict, cause] };
}

export class Search<Fact> {
  /** Set once no solution can exist: a nogood with no terms. */
  refutation: Nogood<Fact> | undefined;
  private readonly trail: Step<Fact>[] = [];
  private readonly pending: Nogood<Fact>[] = [];
  /** The level at which each nogood was last looked at afresh. Going back past that may undo what it ruled out. */
  private readonly known: { readonly nogood: Nogood<Fact>; level: number }[] = [];
  private level = 0;
  /** The trail up to here has been propagated. */
  private head = 0;

  /** `onChange` hears of each variable whose domain narrows or widens, and `onDeadEnd` of what each conflict taught. */
  constructor(
    private readonly onChange: (variable: Variable) => void,
    private readonly onDeadEnd: (terms: readonly Term[]) => void,
  ) {}

  /** Takes effect at the next `propagate`. */
  add(terms: readonly Term[], fact: Fact): void {
    this.learn({ terms: terms.filter(([variable, values]) => values !== variable.all), fact });
  }

  decide(variable: Variable, value: bigint): void {
    this.level++;
    this.narrow(variable, value, undefined);
  }

  /** Draws every consequence, and takes back decisions that prove wrong. */
  propagate(): void {
    while (!this.refutation) {
      const fresh = this.pending.pop();
      const nogoods = fresh ? [fresh] : (this.trail[this.head++]?.variable.nogoods as Nogood<Fact>[] | undefined);
      if (!nogoods) return void (this.head = this.trail.length);
      const conflict = nogoods.find((nogood) => !this.apply(nogood));
      if (conflict) this.recoverFrom(conflict);
    }
  }

  private learn(nogood: Nogood<Fact>): void {
    for (const [variable] of nogood.terms) variable.nogoods.push(nogood);
    this.known.push({ nogood, level: this.level });
    this.pending.push(nogood);
  }

  private narrow(variable: Variable, after: bigint, cause: Nogood<Fact> | undefined): void {
    variable.steps.push(this.trail.length);
    this.trail.push({ variable, before: variable.domain, after, level: this.level, cause });
    variable.domain = after;
    this.onChange(variable);
  }

  /** If all terms but one hold, rules that one out. False when all hold. */
  private apply(nogood: Nogood<Fact>): boolean {
    let open: Term | undefined;
    for (const term of nogood.terms) {
      const { domain } = term[0];
      const overlap = domain & term[1];
      if (overlap === domain) continue;
      if (overlap === 0n || open) return true;
      open = term;
    }
    if (open) this.narrow(open[0], open[0].domain & ~open[1], nogood);
    return open !== undefined;
  }

  /** The place on the trail from which a term holds. */
  private satisfierOf([variable, values]: Term): number {
    return variable.steps.find((place) => (this.trail[place]!.after & ~values) === 0n)!;
  }

  private recoverFrom(conflict: Nogood<Fact>): void {
    for (let nogood = conflict; ;) {
      if (nogood.terms.length === 0) return void (this.refutation = nogood);
      const places = nogood.terms.map((term) => this.satisfierOf(term)).sort((a, b) => b - a);
      const last = this.trail[places[0]!]!;
      const earlierLevel = this.trail[places[1] ?? -1]?.level ?? 0;
      if (last.cause && earlierLevel === last.level) nogood = resolvent(nogood, last.cause, last.variable);
      else {
        this.backtrack(earlierLevel);
        this.onDeadEnd(nogood.terms);
        return nogood === conflict ? void this.pending.push(nogood) : this.learn(nogood);
      }
    }
  }

  private backtrack(level: number): void {
    while ((this.trail.at(-1)?.level ?? 0) > level) {
      const { variable, before } = this.trail.pop()!;
      variable.domain = before;
      variable.steps.pop();
      this.onChange(variable);
    }
    for (let at = this.known.length - 1; at >= 0 && this.known[at]!.level > level; at--) {
      this.known[at]!.level = level;
      this.pending.push(this.known[at]!.nogood);
    }
    this.level = level;
    this.head = Math.min(this.head, this.trail.length);
  }
}
