import { compareIds } from '#schemas/identifiers.ts';
import { pointerTo } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { error, warning, type Problem } from '#schemas/problem.ts';
import type { Terrain, TerrainSet } from '#schemas/terrain-set.ts';
import type { Reading } from '../draft.ts';
import { fixedBy } from '../findings.ts';
import { titleOf } from '../units/traits.ts';
import { canHoldCity, isWater } from './ground.ts';

const text = messages('mixRules', {
  /** {mix} and {terrain} are names. */
  water: 'A mix shares out the land, but {mix} gives a share to {terrain}, which is water.',
  /** {mix} is the name of a terrain mix. */
  sum: 'The shares of {mix} sum to {sum}, but must sum to 100.',
  /** {mix} is the name of a terrain mix. */
  noCityGround: 'No terrain of {mix} can hold a city, so a generator must put other ground under each one.',
  /** Button of a one-click repair. */
  scale: 'Scale the shares to 100',
  /** Button of a one-click repair. */
  remove: 'Remove the share',
});

type Shares = Readonly<Record<string, number>>;

export const sumOfShares = (shares: Shares): number => Object.values(shares).reduce((sum, share) => sum + share, 0);

/** The same proportions, summing to 100. The largest remainders get what rounding leaves. The sum must be above 0. */
export function scaledShares(shares: Shares): Shares {
  const sum = sumOfShares(shares);
  const parts = Object.entries(shares).map(([id, share]) => ({
    id,
    whole: Math.floor((share * 100) / sum),
    rest: (share * 100) % sum,
  }));
  const left = parts.reduce((missing, { whole }) => missing - whole, 100);
  const favoured = new Set(parts.toSorted((a, b) => b.rest - a.rest || compareIds(a.id, b.id)).slice(0, left));
  return Object.fromEntries(parts.map((part) => [part.id, part.whole + Number(favoured.has(part))]));
}

/** The rules of MOD-307 for each mix. `terrains` holds those whose depth is known; `stray` reports an id that no terrain has. */
export function* mixProblems(
  { value: set, isKnown, isSound }: Reading<TerrainSet>,
  terrains: ReadonlyMap<string, Terrain>,
  stray: (table: string, id: string) => Iterable<Problem>,
): Iterable<Problem> {
  const hasCityGround = set.terrains.some((terrain) => canHoldCity(set, terrain)) && isKnown('/movementCosts');
  for (const [index, mix] of set.mixes.entries()) {
    const at = `/mixes/${index}/shares`;
    const ids = Object.keys(mix.shares).sort(compareIds);
    for (const id of ids) {
      const terrain = terrains.get(id);
      if (!terrain) yield* stray(at, id);
      else if (isWater(terrain)) {
        const message = say(text.water, { mix: titleOf(mix), terrain: titleOf(terrain) });
        yield error('MOD-307', pointerTo(at, id), message, fixedBy(text.remove, pointerTo(at, id), undefined));
      }
    }
    if (!isKnown(at)) continue;
    const sum = sumOfShares(mix.shares);
    if (sum !== 100) {
      const fix = sum > 0 && isSound(at) ? fixedBy(text.scale, at, scaledShares(mix.shares)) : undefined;
      yield error('MOD-307', at, say(text.sum, { mix: titleOf(mix), sum }), fix);
    }
    const used = ids.filter((id) => mix.shares[id]! > 0).map((id) => terrains.get(id));
    if (hasCityGround && used.length > 0 && used.every((each) => each && !isWater(each) && !canHoldCity(set, each))) {
      yield warning('GR-850', at, say(text.noCityGround, { mix: titleOf(mix) }));
    }
  }
}
