import { compareIds } from '#schemas/identifiers.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import type { Fact } from './solve.ts';
import { admits, newestFirst } from './versions.ts';

const text = messages('impasse', {
  /** Part of a sentence: some versions of a package. */
  versions: '{count, plural, one {{id} {oldest}} other {{id} {oldest} to {newest}}}',
  /** Part of a sentence that explains why packages cannot be enabled. {subject} is a package with its versions. */
  relation:
    '{kind, select, dependencies {{subject} needs {other} {range}} conflicts {{subject} conflicts with {other} {range}} other {{subject} works only with {other} {range}}}',
  /** Part of a sentence: the end of a list that is cut short. */
  more: '{count, plural, one {# more requirement applies} other {# more requirements apply}}',
  /** {reasons} is a list of requirements, the last of which is about {other}. */
  absent: '{reasons}, but {other} is not available.',
  /** {reasons} is a list of requirements; {available} is a package with its versions. */
  outOfRange: '{reasons}, but there is only {available}.',
  /** {reasons} is a list of requirements; {wanted} is a list of packages. */
  together: '{reasons}. No choice of versions allows {wanted}{count, plural, one {} other { together}}.',
  /** A package was asked for that cannot be had. */
  unavailable: 'No usable version of {id} is available.',
});

export type RelationFact = Exclude<Fact, { kind: 'wish' }>;

/** Why no compatible set exists. Plain data. */
export interface Impasse {
  readonly message: Message;
  readonly facts: readonly Fact[];
}

const mostSpeltOut = 4;

function someVersions(id: string, versions: readonly string[]): Message {
  const sorted = versions.toSorted(newestFirst);
  return say(text.versions, { id, count: sorted.length, newest: sorted[0]!, oldest: sorted.at(-1)! });
}

export const describeRelation = ({ kind, id, versions, other, range }: Omit<RelationFact, 'available'>): Message =>
  say(text.relation, { kind, subject: someVersions(id, versions), other, range });

export const isUnmet = ({ kind, range, available }: RelationFact): boolean =>
  kind === 'dependencies' && !available.some((version) => admits(range, version));

/** From the wished packages outwards, which is how a reader follows the argument. */
function inReadingOrder(facts: readonly Fact[]): RelationFact[] {
  const left = facts.filter((fact) => fact.kind !== 'wish').sort((a, b) => compareIds(a.other, b.other));
  const ids = new Set(facts.flatMap(({ kind, id }) => (kind === 'wish' ? [id] : [])).sort());
  const ordered = new Set<RelationFact>();
  for (const id of ids) {
    for (const fact of left.filter((each) => each.id === id)) {
      ordered.add(fact);
      ids.add(fact.other);
    }
  }
  return [...new Set([...ordered, ...left])];
}

function sentenceFor(facts: readonly Fact[]): Message {
  const stated = inReadingOrder(facts);
  const last = stated.at(-1);
  if (!last) return say(text.unavailable, { id: facts[0]!.id });
  const left = stated.length - mostSpeltOut;
  const reasons = stated.map(describeRelation);
  if (left > 1) reasons.splice(mostSpeltOut - 1, left, say(text.more, { count: left }));
  const { other, available } = last;
  if (isUnmet(last) && stated.every((fact) => fact.other === other || !isUnmet(fact))) {
    if (available.length === 0) return say(text.absent, { reasons, other });
    return say(text.outOfRange, { reasons, available: someVersions(other, available) });
  }
  const wished = facts.filter(({ kind }) => kind === 'wish').sort((a, b) => compareIds(a.id, b.id));
  const wanted = wished.slice(0, mostSpeltOut).map(({ id, versions }) => someVersions(id, versions));
  return say(text.together, { reasons, wanted, count: wanted.length });
}

export const explain = (facts: readonly Fact[]): Impasse => ({ message: sentenceFor(facts), facts });
