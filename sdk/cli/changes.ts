import type { Difference } from '#authoring/diff/differences.ts';
import { versionsIn, type ChangedItem } from '#authoring/diff/packages.ts';
import { fieldOfPart, pathOfPart, rootOf, type Files } from '#authoring/diff/versions.ts';
import { describeDifference, describeFlip } from '#authoring/diff/wording.ts';
import { noAttack, type Arena } from '#engine/balance/margin.ts';
import type { Matchup } from '#engine/balance/flips.ts';
import { conform } from '#schemas/field-values.ts';
import type { Field } from '#schemas/fields.ts';
import { terrainField, terrainSetField } from '#schemas/terrain-set.ts';
import { openPackage } from './open.ts';
import { format } from './output.ts';
import { pickNamed } from './pick.ts';

/** Matchups are judged on a package's own first terrain set, or else on the stock one. */
export async function arenaFor(files: Files, terrain?: string): Promise<Arena> {
  const firstIn = (source: Files) => versionsIn(source).find(({ item }) => item.type === 'terrainSets');
  const terrainSet = conform(terrainSetField, rootOf(firstIn(files) ?? firstIn(await openPackage('elc.base'))!));
  if (terrain !== undefined)
    pickNamed(new Map(terrainSet.terrains.map((each) => [each.id, each])), terrain, terrainField.label, 'GR-260');
  return { terrainSet, terrain };
}

export function differenceAsJson(root: Field, difference: Difference) {
  const { kind, pointer, subject, before = null, after = null } = difference;
  return { kind, pointer, id: subject?.id, before, after, message: format(describeDifference(root, difference)) };
}

function matchupAsJson({ margin, reply, verdict }: Matchup) {
  return { margin: margin === noAttack ? null : margin, reply: reply === noAttack ? null : reply, verdict };
}

export function changedItemAsJson({ item, parts, files, balance, geography }: ChangedItem) {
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
  const lines = geography?.lines.map(({ message, tile }) => ({ message: format(message), tile }));
  return {
    type: item.type,
    key: item.key,
    differences,
    geography: lines,
    files,
    tierMoves,
    flips,
    flipCount: balance?.flipCount,
  };
}
