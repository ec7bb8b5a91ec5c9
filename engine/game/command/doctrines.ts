import { sanctionMembers, type Command, type Doctrine } from '#schemas/command-library.ts';
import { own } from '#schemas/json.ts';
import type { Conduct, Step } from '#schemas/orders.ts';
import { NONE, type GameSeat, type GameUnit, type UnitRecord } from '../state.ts';

/** The Sanctions of a unit that has no Doctrine. */
export const defaultConduct: Conduct = {
  engage: sanctionMembers.engage.default,
  seize: sanctionMembers.seize.default,
  pursue: sanctionMembers.pursue.default,
  withdraw: sanctionMembers.withdraw.default,
};

export const noCommand: Command = { doctrines: [] };

/** The parts of a library that a seat keeps. */
export function commandOf({ doctrines, defaults = {}, templates = [], requisitions = [] }: Command): Command {
  return { doctrines, defaults, templates, requisitions };
}

export const doctrineOf = (command: Command, id: string | null | undefined): Doctrine | undefined =>
  command.doctrines.find((doctrine) => doctrine.id === id);

/** Gives a unit a new stack, and forgets how far it had got with the old one. */
export function beginStep(unit: UnitRecord, steps: readonly Step[]): void {
  unit.steps = steps;
  unit.post = unit.tile;
  unit.goal = NONE;
  unit.route = [];
  unit.progress = 0;
  unit.restUntil = 0;
}

/** The unit keeps a copy, so editing the Doctrine later does not retask it (CM-800). */
export function adoptDoctrine(unit: UnitRecord, { id, name, posture, ...conduct }: Doctrine): void {
  unit.doctrine = id;
  unit.posture = posture;
  unit.conduct = conduct;
  if (unit.steps.length === 0) beginStep(unit, unit.steps);
}

/** Gives a new unit the Doctrine that was asked for, or else the default of its class (CM-790). */
export function giveFirstDoctrine({ command }: GameSeat, unit: GameUnit, asked?: string): void {
  const doctrine = doctrineOf(command, asked) ?? doctrineOf(command, own(command.defaults, unit.kind.unit.class));
  if (doctrine) adoptDoctrine(unit, doctrine);
}

/** The units that an `apply` order would bring up to date: the N of "apply to the N units on this Doctrine". */
export const unitsOnDoctrine = <U extends Pick<UnitRecord, 'doctrine'>>(units: readonly U[], id: string): U[] =>
  units.filter(({ doctrine }) => doctrine === id);

function mergedBy<T>(key: (item: T) => string, held: readonly T[] = [], added: readonly T[] = []): T[] {
  return [...new Map([...held, ...added].map((item) => [key(item), item])).values()];
}

/**
 * What a seat holds after it imports a library (MOD-1050): submit it in a `command` order. The library's entries
 * replace those with the same id, and a Requisition replaces one for the same class and posting. No unit changes.
 */
export function withLibrary(command: Command, library: Command): Command {
  return {
    doctrines: mergedBy(({ id }) => id, command.doctrines, library.doctrines),
    defaults: { ...command.defaults, ...library.defaults },
    templates: mergedBy(({ id }) => id, command.templates, library.templates),
    requisitions: mergedBy(
      (row) => [row.class, row.doctrine, row.template].join(),
      command.requisitions,
      library.requisitions,
    ),
  };
}
