import { conform } from '#schemas/field-values.ts';
import { messages, say } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import { terrainSetField } from '#schemas/terrain-set.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import { unitField, type Unit } from '#schemas/unit.ts';
import { movementClasses } from '#schemas/world-vocabulary.ts';
import { entryCost, isWater } from '../terrain/ground.ts';
import { titleOf } from './traits.ts';

const text = messages('crossCheck', {
  /** A unit set and a terrain set do not fit. {units} names up to three units, and {more} counts the rest. */
  stranded:
    'No land terrain has a cost for the {movementClass} movement class, which strands {units}{more, plural, =0 {} one {, and # more unit} other {, and # more units}}.',
  /** A unit set and a terrain set do not fit. {units} names up to three units, and {more} counts the rest. */
  aground:
    'No water has a depth of {draft} or more, which leaves no sea for {units}{more, plural, =0 {} one {, and # more unit} other {, and # more units}}.',
});

const namesShown = 3;

const naming = (units: readonly Unit[]) => ({
  units: units.slice(0, namesShown).map(titleOf),
  more: Math.max(0, units.length - namesShown),
});

/**
 * The errors that stop a game with these two sets (MOD-306, GR-370). Either may be a draft. The pointers lead into
 * the terrain set. Game setup adds `checkPlayable`.
 */
export function checkSetsTogether(unitSet: unknown, terrainSet: unknown): Problem[] {
  const { units } = conform(unitSetField, unitSet);
  const set = conform(terrainSetField, terrainSet);
  const land = set.terrains.filter((terrain) => !isWater(terrain));
  const problems: Problem[] = [];
  for (const name of movementClasses.names) {
    if (name === 'naval' || land.some((terrain) => entryCost(set, terrain, name) !== undefined)) continue;
    const stranded = units.filter((unit) => unit.terrainClass === name);
    const args = { movementClass: movementClasses.terms[name].label, ...naming(stranded) };
    if (stranded.length > 0) problems.push(error('GR-370', '/movementCosts', say(text.stranded, args)));
  }
  const deepest = set.terrains.reduce((depth, terrain) => Math.max(depth, terrain.depth), 0);
  for (let draft = deepest + 1; draft <= unitField.members.draft.max; draft++) {
    const aground = units.filter((unit) => unit.domain === 'sea' && unit.draft === draft);
    if (aground.length > 0)
      problems.push(error('MOD-306', '/terrains', say(text.aground, { draft, ...naming(aground) })));
  }
  return problems;
}
