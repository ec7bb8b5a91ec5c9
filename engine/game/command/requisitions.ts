import type { Requisition } from '#schemas/command-library.ts';
import { restrictiveFlags } from '#schemas/unit-vocabulary.ts';
import { powerOf } from '../../units/industry.ts';
import type { Kind } from '../board/kinds.ts';
import { buildFault, siteOf } from '../economy/sites.ts';
import type { Game, GameCity, GameSeat } from '../state.ts';

/** The units of the row's class that are on its Doctrine or in its Template, and those being built for it. */
function strengthOf(game: Game, seat: GameSeat, row: Requisition): number {
  const posted =
    row.template === undefined
      ? seat.units.filter(({ doctrine }) => doctrine === row.doctrine)
      : seat.formations
          .filter(({ template }) => template === row.template)
          .flatMap(({ members }) => members.map(({ unit }) => game.units.get(unit)!));
  const coming = seat.cities.flatMap(({ production }) => {
    const isForRow = production && production.doctrine === row.doctrine && production.template === row.template;
    return isForRow ? { kind: game.world.kinds.get(production.type)! } : [];
  });
  return [...posted, ...coming].filter(({ kind }) => kind.unit.class === row.class).length;
}

const isRestricted = (kind: Kind) => Number(restrictiveFlags.some((flag) => kind.flags[flag]));

/** The most powerful, among those with no restrictive flag if there are any. */
function bestOfClass(game: Game, city: GameCity, row: Requisition): Kind | undefined {
  const site = siteOf(game, city);
  return [...game.world.kinds.values()]
    .filter(({ unit }) => unit.class === row.class && !buildFault(unit, site))
    .sort((a, b) => isRestricted(a) - isRestricted(b) || powerOf(b.unit) - powerOf(a.unit))[0];
}

/** Each idle city takes up the row of highest priority that is short and that it can build for (CM-1240). */
export function fillRequisitions(game: Game, seat: GameSeat): void {
  const idle = seat.cities.filter(({ production, upgrading }) => !production && !upgrading);
  if (idle.length === 0) return;
  const rows = (seat.command.requisitions ?? []).toSorted((a, b) => b.priority - a.priority);
  const needs = rows.map((row) => ({ row, short: row.count - strengthOf(game, seat, row) }));
  for (const city of idle) {
    for (const need of needs) {
      const kind = need.short > 0 && bestOfClass(game, city, need.row);
      if (!kind) continue;
      const { doctrine, template } = need.row;
      city.production = { type: kind.unit.id, repeat: false, ...(template ? { template } : { doctrine }) };
      need.short--;
      break;
    }
  }
}
