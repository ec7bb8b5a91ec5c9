import { blankProject } from '#authoring/project/blanks.ts';
import { withItem } from '#authoring/project/items.ts';
import { below, openStream } from '#engine/random/stream.ts';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { stockUnits } from './stock.ts';

/** Valid units of the stock kinds, whose combat numbers are spread over their whole ranges. */
export function variedUnits(count: number, seed = 1) {
  const stream = openStream(String(seed), 'roster');
  const upTo = (most: number) => 1 + below(stream, most);
  return Array.from({ length: count }, (_, index) => {
    const unit = stockUnits.units[index % stockUnits.units.length];
    const attacks = ['atkLand', 'atkSea', 'atkAir'].map((name) => [name, unit[name] && upTo(60)]);
    const numbers = { ...Object.fromEntries(attacks), hits: upTo(20), def: upTo(60), cost: 12 + upTo(180) };
    return { ...unit, ...numbers, id: `${unit.id}_${index}`, name: `${unit.name} ${index}` };
  });
}

const { suggestedRulePreset, ...head } = stockUnits;
export const setOf = (units) => ({ ...head, units });

export const manySet = { type: 'unitSets', key: 'many', path: 'units/many/unitset.json' };

export const projectOfUnits = (units) => withItem(blankProject('Many', createFormatter()), manySet, setOf(units));
