import { own } from '#schemas/json.ts';
import type { Candidate } from './solve.ts';
import { admits } from './versions.ts';

export function groupById<C extends Candidate>(candidates: Iterable<C>): Map<string, C[]> {
  const groups = new Map<string, C[]>();
  for (const each of candidates) if (!groups.get(each.manifest.id)?.push(each)) groups.set(each.manifest.id, [each]);
  return groups;
}

export const needsOf = ({ manifest }: Candidate): [id: string, range: string][] =>
  Object.keys(manifest.dependencies)
    .sort()
    .map((id) => [id, manifest.dependencies[id]!]);

export const dependsOn = ({ manifest }: Candidate, id: string): boolean => own(manifest.dependencies, id) !== undefined;

/** The ids along a circle of dependencies that leads from `start` back to it, if the candidates form one (MOD-050). */
export function circleThrough(start: Candidate, byId: ReadonlyMap<string, readonly Candidate[]>): string[] | undefined {
  const routes = new Map([[start, [start.manifest.id]]]);
  for (const [candidate, route] of routes) {
    for (const [id, range] of needsOf(candidate)) {
      if (id === start.manifest.id) {
        if (admits(range, start.manifest.version)) return [...route, id];
        continue;
      }
      for (const next of byId.get(id) ?? [])
        if (!routes.has(next) && admits(range, next.manifest.version)) routes.set(next, [...route, id]);
    }
  }
  return undefined;
}

export interface Need {
  readonly id: string;
  readonly range: string;
  /** The package that has the need. */
  readonly by: string;
}

/** Every dependency below `start` that no candidate meets, following the first candidate that meets each other one. */
export function unmetNeeds(start: Candidate, byId: ReadonlyMap<string, readonly Candidate[]>): Need[] {
  const [reached, unmet] = [new Set([start]), new Array<Need>()];
  for (const candidate of reached) {
    for (const [id, range] of needsOf(candidate)) {
      const next = byId.get(id)?.find(({ manifest }) => admits(range, manifest.version));
      if (next) reached.add(next);
      else unmet.push({ id, range, by: candidate.manifest.id });
    }
  }
  return unmet;
}

/** `ids`, and all that they reach by `next`. */
function closureOf(ids: Iterable<string>, next: (id: string) => Iterable<string>): Set<string> {
  const reached = new Set(ids);
  for (const id of reached) for (const other of next(id)) reached.add(other);
  return reached;
}

/** Of a set with one version of each package: `ids` and all that they need. */
export function withDependencies(ids: Iterable<string>, set: readonly Candidate[]): Set<string> {
  const byId = groupById(set);
  return closureOf(ids, (id) => Object.keys(byId.get(id)?.[0]?.manifest.dependencies ?? {}));
}

/** Of a set with one version of each package: `ids` and all that need them. */
export function withDependents(ids: Iterable<string>, set: readonly Candidate[]): Set<string> {
  const dependents = new Map<string, string[]>();
  for (const { manifest } of set)
    for (const id of Object.keys(manifest.dependencies))
      if (!dependents.get(id)?.push(manifest.id)) dependents.set(id, [manifest.id]);
  return closureOf(ids, (id) => dependents.get(id) ?? []);
}

/** The ids of a set, each after all that it needs. */
export function dependenciesFirst(set: readonly Candidate[]): string[] {
  const byId = groupById(set);
  const [entered, ordered] = [new Set<string>(), new Array<string>()];
  function place(id: string): void {
    const candidate = byId.get(id)?.[0];
    if (!candidate || entered.has(id)) return;
    entered.add(id);
    for (const [needed] of needsOf(candidate)) place(needed);
    ordered.push(id);
  }
  for (const id of byId.keys()) place(id);
  return ordered;
}
