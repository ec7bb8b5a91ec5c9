import { isList, isObject, valueAt } from '#schemas/json.ts';
import type { Problem } from '#schemas/problem.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import { unitField, type Unit } from '#schemas/unit.ts';
import { below, readDraft, type Reading } from '../draft.ts';
import { checkShape } from '../shape.ts';
import { rosterProblems, type Listed } from './roster-rules.ts';
import { unitErrors } from './unit-rules.ts';

const cited = { shape: 'US-720', name: 'US-730' };

interface Checked {
  readonly reading: Reading<Unit>;
  /** With pointers into the unit. */
  readonly errors: readonly Problem[];
}

const remembered = new WeakMap<object, Checked>();

function checkUnit(draft: unknown): Checked {
  const known = isObject(draft) && remembered.get(draft);
  if (known) return known;
  const reading = readDraft(unitField, draft, cited);
  const checked = { reading, errors: [...reading.problems, ...unitErrors(reading)] };
  if (isObject(draft)) remembered.set(draft, checked);
  return checked;
}

/** Every problem of a unit set, in one pass. Units are remembered by identity, so an edit costs little more than its size. */
export function checkUnitSet(draft: unknown): Problem[] {
  const problems = checkShape(unitSetField, draft, { ...cited, except: unitField });
  const units = valueAt(draft, '/units');
  if (!isList(units) || units.length === 0 || units.length > unitSetField.members.units.maxItems) return problems;
  const roster = units.map((unit, index): Listed => {
    const { reading, errors } = checkUnit(unit);
    const at = `/units/${index}`;
    for (const problem of errors) problems.push(below(at, problem));
    return { at, value: reading.value, problems: reading.problems, isKnown: reading.isKnown, isSound: reading.isSound };
  });
  return problems.concat(rosterProblems(roster));
}
