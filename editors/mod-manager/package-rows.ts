import { faultOf, type LibraryView } from '#pipeline/library/view.ts';
import { needsOf } from '#pipeline/resolve/graph.ts';
import { admits } from '#pipeline/resolve/versions.ts';
import type { PackageRecord } from '#pipeline/store/record.ts';
import { messages, say, type Message } from '#schemas/message.ts';

const text = messages('mods.rows', {
  /** Why a package cannot be enabled. {needs} is a list of packages with their ranges. */
  lacks: 'It needs {needs}, which {count, plural, one {is} other {are}} not installed.',
});

/** One package id, as the Mod Manager lists it. */
export interface PackageRow {
  /** The version in use, or else the newest. */
  readonly record: PackageRecord;
  readonly kind: 'builtIn' | 'developer' | 'installed';
  readonly enabled: boolean;
  /** Why it cannot be used. */
  readonly trouble?: Message;
}

const known = new WeakMap<LibraryView, ReadonlyMap<string, PackageRow>>();
const collator = new Intl.Collator();

function lackOf(view: LibraryView, record: PackageRecord): Message | undefined {
  const isMet = ([id, range]: [string, string]) =>
    view.versions.get(id)?.some(({ manifest }) => admits(range, manifest.version));
  const needs = needsOf(record)
    .filter((need) => !isMet(need))
    .map((need) => need.join(' '));
  return needs.length > 0 ? say(text.lacks, { needs, count: needs.length }) : undefined;
}

function makeRows(view: LibraryView): Map<string, PackageRow> {
  const row = (record: PackageRecord, kind: PackageRow['kind'], enabled: boolean): [string, PackageRow] => {
    const { id } = record.manifest;
    return [
      id,
      { record, kind, enabled, trouble: faultOf(record) ?? (enabled ? view.obstacles.get(id) : lackOf(view, record)) },
    ];
  };
  const rows = new Map([
    ...Array.from(view.versions.values(), (versions) => row(versions[0]!, 'installed', false)),
    ...view.enabled.map((record) => row(record, 'installed', true)),
    ...view.developed.map((record) => row(record, 'developer', true)),
    ...view.builtIns.map((record) => row(record, 'builtIn', true)),
  ]);
  const order = ([, a]: [string, PackageRow], [, b]: [string, PackageRow]) =>
    Number(a.kind === 'builtIn') - Number(b.kind === 'builtIn') ||
    collator.compare(a.record.manifest.name, b.record.manifest.name);
  return new Map([...rows].sort(order));
}

/** By id, in order of their names, with the built-ins last. */
export function rowsOf(view: LibraryView): ReadonlyMap<string, PackageRow> {
  if (!known.has(view)) known.set(view, makeRows(view));
  return known.get(view)!;
}
