import type { Difference } from '#authoring/diff/differences.ts';
import { versionsIn, type ChangedItem } from '#authoring/diff/packages.ts';
import { fieldOfPart, pathOfPart, rootOf, type Files, type Version } from '#authoring/diff/versions.ts';
import { describeDifference, describeFlip } from '#authoring/diff/wording.ts';
import { noAttack, type Arena } from '#engine/balance/margin.ts';
import type { Matchup } from '#engine/balance/flips.ts';
import { nearestName, withSuggestion } from '#engine/suggest.ts';
import { failure } from '#pipeline/problem-error.ts';
import { contentTypes, type ContentType } from '#schemas/content-types.ts';
import { conform } from '#schemas/field-values.ts';
import type { Field } from '#schemas/fields.ts';
import { messages, say } from '#schemas/message.ts';
import { terrainSetField } from '#schemas/terrain-set.ts';
import { openPackage } from './open.ts';
import { format } from './output.ts';

const text = messages('cli.items', {
  /** {type} is a content type such as “Unit set”. */
  none: 'This package has no item of the type {type}.',
  /** {keys} lists the keys that it has. */
  unknown: 'This package has no such item as “{key}”. It has: {keys}.',
  /** {type} is a content type such as “Unit set”, and {keys} lists keys. */
  several: 'This package has several items of the type {type}. Name one of them with --set: {keys}.',
  /** --terrain names nothing. {ids} lists the terrains. */
  noTerrain: 'The terrain set has no terrain “{id}”. It has: {ids}.',
});

/** The item that a key names or, without a key, the package's only one of a type. */
export function chooseItem(files: Files, type: ContentType | undefined, key: string | undefined): Version {
  const candidates = versionsIn(files).filter(({ item }) => item.type === (type ?? item.type));
  const matches = candidates.filter(({ item }) => item.key === (key ?? item.key));
  if (matches.length === 1) return matches[0]!;
  const args = {
    type: type ? contentTypes.terms[type].label : '',
    key: key ?? '',
    keys: candidates.map(({ item }) => item.key).join(', '),
  };
  throw failure(
    'MOD-040',
    say(type && candidates.length === 0 ? text.none : key === undefined ? text.several : text.unknown, args),
  );
}

/** Matchups are judged on a package's own first terrain set, or else on the stock one. */
export async function arenaFor(files: Files, terrain?: string): Promise<Arena> {
  const firstIn = (source: Files) => versionsIn(source).find(({ item }) => item.type === 'terrainSets');
  const terrainSet = conform(terrainSetField, rootOf(firstIn(files) ?? firstIn(await openPackage('elc.base'))!));
  const ids = terrainSet.terrains.map(({ id }) => id);
  if (terrain === undefined || ids.includes(terrain)) return { terrainSet, terrain };
  throw failure(
    'GR-260',
    withSuggestion(say(text.noTerrain, { id: terrain, ids: ids.join(', ') }), nearestName(terrain, ids)),
  );
}

export function differenceAsJson(root: Field, difference: Difference) {
  const { kind, pointer, subject, before = null, after = null } = difference;
  return { kind, pointer, id: subject?.id, before, after, message: format(describeDifference(root, difference)) };
}

function matchupAsJson({ margin, reply, verdict }: Matchup) {
  return { margin: margin === noAttack ? null : margin, reply: reply === noAttack ? null : reply, verdict };
}

export function changedItemAsJson({ item, parts, files, balance }: ChangedItem) {
  const differences = parts.flatMap(({ companion, differences }) =>
    differences.map((each) => ({
      file: pathOfPart(item, companion),
      ...differenceAsJson(fieldOfPart(item, companion)!, each),
    })),
  );
  const flips = balance?.flips.map((flip) => ({
    a: flip.a.id,
    b: flip.b.id,
    before: matchupAsJson(flip.before),
    after: matchupAsJson(flip.after),
    message: format(describeFlip(flip)),
  }));
  const tierMoves = balance?.tierMoves.map(({ unit, from, to }) => ({ id: unit.id, from, to }));
  return { type: item.type, key: item.key, differences, files, tierMoves, flips, flipCount: balance?.flipCount };
}
