import { fightOf } from '#engine/combat/fight.ts';
import { oddsOf } from '#engine/combat/odds.ts';
import { predict } from '#engine/combat/predict.ts';
import { below, openStream } from '#engine/random/stream.ts';
import { checkUnitSet } from '#engine/units/check.ts';
import { withChanges } from '#schemas/json.ts';
import { stockUnit, stockUnits } from '#tests/support/stock.ts';
import { time, type Row } from './measure.ts';

const stream = openStream(1n, 'bench');
const upTo = (most: number) => 1 + below(stream, most);
const ground = { terrain: { defence: 250, view: 0 } };

/** Rivals of one movement class, which is the hard case for dominance, with numbers from their whole ranges. */
const rosterOf = (count: number) =>
  Array.from({ length: count }, (_, at) => ({
    ...stockUnit('rifles'),
    ...{ id: `unit_${at}`, cost: upTo(200), move: upTo(8), hits: upTo(20), atkLand: upTo(99), def: upTo(99) },
    ...{ flak: upTo(20), initiativeBase: upTo(20), strikeRun: at % 3 ? 0 : upTo(10) },
  }));

export default async function* (): AsyncGenerator<Row> {
  const pairAll = () => {
    const sides = rosterOf(200).map((unit) => ({ unit }));
    for (const attacker of sides) for (const defender of sides) oddsOf(fightOf(attacker, defender, ground));
  };
  yield { name: 'Odds of 200 × 200 pairings, first run', value: await time(pairAll, 1), unit: 'ms', target: 100 };
  yield { name: 'Odds of 200 × 200 new pairings', value: await time(pairAll), unit: 'ms', target: 50 };

  const giant = { unit: { ...stockUnit('rifles'), hits: 20 } };
  yield {
    name: 'Full prediction of the longest fight',
    value: await time(() => predict(giant, giant, ground), 21),
    unit: 'ms',
    target: 5,
  };

  for (const [count, target] of [
    [200, 3],
    [2000, 16],
  ]) {
    const fresh = () => ({ ...stockUnits, units: rosterOf(count) });
    const sets = Array.from({ length: 5 }, fresh);
    let set = sets[0];
    yield { name: `Check ${count} units`, value: await time(() => checkUnitSet(sets.pop())), unit: 'ms' };
    const edit = () =>
      checkUnitSet((set = withChanges(set, [{ pointer: `/units/${upTo(count) - 1}/def`, value: upTo(99) }])));
    yield { name: `Check ${count} units after an edit`, value: await time(edit, 41), unit: 'ms', target };
  }
}
