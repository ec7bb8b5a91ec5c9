import { compareIds, idPattern } from '#schemas/identifiers.ts';
import { isObject, own, pointerTo, valueAt } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { error, warning, type Problem } from '#schemas/problem.ts';
import {
  entryCostsField,
  maxSettledFootCost,
  terrainSetField,
  type Terrain,
  type TerrainSet,
} from '#schemas/terrain-set.ts';
import { movementClassesOf } from '#schemas/unit-pairings.ts';
import { movementClasses } from '#schemas/world-vocabulary.ts';
import { readDraft, type Reading } from '../draft.ts';
import { byClearing, bySetting, fixedBy } from '../findings.ts';
import { nearestName, withSuggestion } from '../suggest.ts';
import { titleOf } from '../units/traits.ts';
import { canHoldCity, entryCost, isWater } from './ground.ts';
import { mixProblems } from './mix-rules.ts';

const text = messages('terrainRules', {
  /** {terrain} is a terrain's name. */
  noRow: 'The movement costs have no row for {terrain}.',
  /** A row of costs, or a share of a mix, is for a terrain that does not exist. */
  stray: 'The set has no terrain “{id}”.',
  /** {terrain} is a terrain's name. */
  noFoot: '{terrain} is land, so it needs a Foot cost.',
  /** {terrain} is a terrain's name. */
  noNaval: '{terrain} is water, so it needs a Naval cost.',
  /** {terrain} is a terrain's name. */
  navalOnLand: '{terrain} is land, so it cannot have a Naval cost. A depth of 1 or more would make it water.',
  /** {terrain} is a terrain's name, and {movementClass} is Foot, Tracked or Wheeled. */
  walkOnWater: '{terrain} is water, so it cannot have a {movementClass} cost. A depth of 0 would make it land.',
  /** About a whole terrain set. */
  noLand: 'The set needs at least one land terrain, with a depth of 0.',
  /** About a whole terrain set. */
  noWater: 'The set needs at least one water terrain, with a depth of 1 or more.',
  /** About a whole terrain set. */
  noCityGround: 'No terrain can hold a city. One needs land with a Foot cost of {most} or less.',
  /** A warning about a whole terrain set. */
  noWheels: 'No land has a Wheeled cost, so no unit set with a wheeled unit can be played on this set.',
  /** Button of a one-click repair. */
  addRow: 'Add a row of costs',
  /** Button of a one-click repair. */
  change: 'Change to “{name}”',
  /** Button of a one-click repair. */
  remove: 'Remove it',
});

const usualCost = entryCostsField.members.foot.default;
const rowPointer = (id: string) => pointerTo('/movementCosts', id);

/** The costs that a new terrain starts with. */
export function usualCosts(terrain: Pick<Terrain, 'depth'>): TerrainSet['movementCosts'][string] {
  const classes = [...movementClassesOf[isWater(terrain) ? 'sea' : 'land'], ...movementClassesOf.air];
  return Object.fromEntries(classes.map((name) => [name, usualCost]));
}

function* rowProblems({ value: set, isKnown }: Reading<TerrainSet>, terrain: Terrain): Iterable<Problem> {
  const wet = isWater(terrain);
  const args = { terrain: titleOf(terrain) };
  const needed = wet ? 'naval' : 'foot';
  const at = pointerTo(rowPointer(terrain.id), needed);
  if (isKnown(at) && entryCost(set, terrain, needed) === undefined) {
    const fix = bySetting(movementClasses.terms[needed].label, at, usualCost, usualCost);
    yield error(wet ? 'GR-370' : 'GR-310', at, say(wet ? text.noNaval : text.noFoot, args), fix);
  }
  for (const name of movementClassesOf[wet ? 'land' : 'sea']) {
    const cell = pointerTo(rowPointer(terrain.id), name);
    if (entryCost(set, terrain, name) === undefined || !isKnown(cell)) continue;
    const movementClass = movementClasses.terms[name].label;
    const message = say(wet ? text.walkOnWater : text.navalOnLand, { ...args, movementClass });
    yield error('GR-370', cell, message, byClearing(movementClass, cell));
  }
}

function* wholeSetProblems({ value: set, isKnown }: Reading<TerrainSet>): Iterable<Problem> {
  if (!set.terrains.every((_, index) => isKnown(`/terrains/${index}/depth`))) return;
  const land = set.terrains.filter((terrain) => !isWater(terrain));
  if (land.length === 0) {
    yield error('MOD-305', '/terrains', text.noLand);
    return;
  }
  if (land.length === set.terrains.length) yield error('MOD-305', '/terrains', text.noWater);
  // A missing row or Foot cost has its own error, and its fix may settle these too.
  if (!isKnown('/movementCosts') || land.some((terrain) => entryCost(set, terrain, 'foot') === undefined)) return;
  if (!land.some((terrain) => canHoldCity(set, terrain))) {
    yield error('GR-850', '/movementCosts', say(text.noCityGround, { most: maxSettledFootCost }));
  }
  if (land.every((terrain) => entryCost(set, terrain, 'wheeled') === undefined)) {
    yield warning('GR-320', '/movementCosts', text.noWheels);
  }
}

/** Past this many unknown ids, looking for what each might have meant would take too long. */
const mostSuggestions = 200;

/** Every problem of a terrain set, in one pass (MOD-305). */
export function checkTerrainSet(draft: unknown): Problem[] {
  const reading = readDraft(terrainSetField, draft);
  const { value: set, isKnown } = reading;
  const problems = [...reading.problems];
  const { terrains: terrainList, mixes: mixList } = terrainSetField.members;
  if (set.terrains.length === 0 || set.terrains.length > terrainList.maxItems || set.mixes.length > mixList.maxItems)
    return problems;

  const ids = new Set(set.terrains.map(({ id }) => id));
  const knowsEveryId = set.terrains.every(({ id }) => idPattern.regex.test(id));
  const terrains = new Map<string, Terrain>();
  set.terrains.forEach((terrain, index) => {
    const isUsable = isKnown(`/terrains/${index}/depth`) && idPattern.regex.test(terrain.id);
    if (isUsable && !terrains.has(terrain.id)) terrains.set(terrain.id, terrain);
  });

  let strays = 0;
  const renamedRows = new Set<string>();
  function* stray(table: string, id: string): Iterable<Problem> {
    if (!knowsEveryId || ids.has(id) || !idPattern.regex.test(id)) return;
    const isRow = table === '/movementCosts';
    const at = pointerTo(table, id);
    const isFree = (name: string) => valueAt(draft, pointerTo(table, name)) === undefined;
    const name = strays++ < mostSuggestions ? nearestName(id, [...ids].filter(isFree)) : undefined;
    const { fix } = fixedBy(name === undefined ? text.remove : say(text.change, { name }), at, undefined);
    if (name !== undefined) fix.changes.push({ pointer: pointerTo(table, name), value: valueAt(draft, at) });
    if (name !== undefined && isRow) renamedRows.add(name);
    yield error(isRow ? 'MOD-305' : 'MOD-307', at, withSuggestion(say(text.stray, { id }), name), { fix });
  }

  for (const id of Object.keys(set.movementCosts).sort(compareIds))
    for (const each of stray('/movementCosts', id)) problems.push(each);
  for (const terrain of isObject(valueAt(draft, '/movementCosts')) ? terrains.values() : []) {
    const at = rowPointer(terrain.id);
    if (own(set.movementCosts, terrain.id)) problems.push(...rowProblems(reading, terrain));
    else if (!renamedRows.has(terrain.id)) {
      const message = say(text.noRow, { terrain: titleOf(terrain) });
      problems.push(error('MOD-305', at, message, fixedBy(text.addRow, at, usualCosts(terrain))));
    }
  }
  return [...problems, ...wholeSetProblems(reading), ...mixProblems(reading, terrains, stray)];
}
