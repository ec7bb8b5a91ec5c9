import type { Command, Template } from '#schemas/command-library.ts';
import { FORMATION_SIZE } from '../../presets/check-command.ts';
import type { Formation, Game, GameSeat, GameUnit } from '../state.ts';
import { adoptDoctrine, doctrineOf } from './doctrines.ts';

export const templateOf = ({ templates }: Command, id: string | undefined): Template | undefined =>
  templates?.find((template) => template.id === id);

/** The first row of the unit's class that still has a place, or -1. */
function vacancy(game: Game, template: Template, { members }: Formation, unit: GameUnit): number {
  const row = template.rows.findIndex(
    (place, at) => place.class === unit.kind.unit.class && members.filter(({ row }) => row === at).length < place.count,
  );
  const [first] = members;
  const leader = first && first.row <= row ? game.units.get(first.unit)! : unit;
  return members.length < (leader.kind.unit.capabilities?.commandRating ?? FORMATION_SIZE) ? row : -1;
}

function tellMembers(game: Game, { members }: Formation): void {
  members.forEach(({ unit }, at) => (game.units.get(unit)!.leader = at === 0 ? 0 : members[0]!.unit));
}

/** Drops the members that have died, and `leaving`. Where a leader goes, the next member leads. */
export function closeRanks(game: Game, seat: GameSeat, leaving?: GameUnit): void {
  if (leaving) leaving.leader = 0;
  for (const formation of seat.formations) {
    formation.members = formation.members.filter(({ unit }) => unit !== leaving?.id && game.units.has(unit));
    tellMembers(game, formation);
  }
  seat.formations = seat.formations.filter(({ members }) => members.length > 0);
}

/** Puts a unit in the oldest Formation of a Template that has a place for it, or else in a new one (CM-1310). */
export function enlist(game: Game, seat: GameSeat, unit: GameUnit, template: Template): void {
  closeRanks(game, seat, unit);
  const hasPlace = (formation: Formation) =>
    formation.template === template.id && vacancy(game, template, formation, unit) >= 0;
  const formation = seat.formations.find(hasPlace) ?? { template: template.id, members: [] };
  const row = vacancy(game, template, formation, unit);
  if (row < 0) return;
  if (formation.members.length === 0) seat.formations.push(formation);
  formation.members = [...formation.members, { unit: unit.id, row }].sort((a, b) => a.row - b.row);
  tellMembers(game, formation);
  adoptDoctrine(unit, doctrineOf(seat.command, template.rows[row]!.doctrine)!);
}
