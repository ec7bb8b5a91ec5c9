import { Domain, Reflex, StepKind, Track, UnitFlags } from '@everylastcity/plugin-sdk/assembly/ai';
import { hasFlag, sanction } from '@everylastcity/plugin-sdk/assembly/ai-tools';
import { explore, nearestCity, nearestEnemy, send, station } from './errands';
import { attackOn, isArmed, Role } from './roles';
import { Piece, Reserve, Situation } from './situation';

/** How far a ship goes after an enemy that has been seen. */
const CHASE_DISTANCE = 14;

/** Whether an enemy that the piece can hurt has just been seen within some distance. */
function hasQuarry(now: Situation, piece: Piece, reach: i32): bool {
  const sightings = now.board.sightings;
  for (let index = 0; index < sightings.length && isArmed(piece.type); index++) {
    const enemy = sightings[index];
    const type = now.types[enemy.unitType];
    if (enemy.turn < now.board.turn - 1 || attackOn(piece.type, type.domain) * 2 < type.def) continue;
    const isAshore = piece.type.domain === Domain.Sea && !now.atlas.isWater(enemy.tile);
    if (now.grid.distance(piece.unit.tile, enemy.tile) <= (isAshore ? piece.type.bombardRange : reach)) return true;
  }
  return false;
}

/** The nearest ferry on the same water that has troops aboard. */
function convoyOf(now: Situation, piece: Piece): Piece | null {
  let best: Piece | null = null;
  for (let index = 0; index < now.pieces.length; index++) {
    const other = now.pieces[index];
    if (other.role !== Role.Ferry || other.area !== piece.area || other.cargo.length === 0) continue;
    const from = piece.unit.tile;
    if (!best || now.grid.distance(from, other.unit.tile) < now.grid.distance(from, best.unit.tile)) best = other;
  }
  return best;
}

/** The nearest of a rival's ports on the ship's water, or -1. */
function enemyPort(now: Situation, piece: Piece): i32 {
  let nearest = -1;
  for (let index = 0; index < now.prizes.length; index++) {
    const tile = now.prizes[index].tile;
    if (!now.prizes[index].isHostile || tile === piece.errand.shunned) continue;
    if (nearest >= 0 && now.grid.distance(piece.unit.tile, tile) >= now.grid.distance(piece.unit.tile, nearest))
      continue;
    if (now.atlas.watersOf(tile) === piece.area.id) nearest = tile;
  }
  return nearest;
}

function commandShip(now: Situation, piece: Piece): void {
  const isGunship = hasFlag(piece.type, UnitFlags.Bombard);
  sanction(piece.unit, isGunship ? 0 : now.campaign.temperament.engage - 50, false, 5, 400);
  if (hasQuarry(now, piece, CHASE_DISTANCE)) return send(piece, StepKind.Hunt);
  const explorers = now.isOn(Track.Atlas) ? 5 : 2;
  if (piece.role === Role.Warship && !isGunship && piece.area.explorers < explorers && explore(now, piece)) return;
  const convoy = convoyOf(now, piece);
  if (convoy && !isGunship) return send(piece, StepKind.Escort, -1, convoy.unit.id);
  const port = enemyPort(now, piece);
  const standOff = piece.role === Role.Flattop ? 5 : max(1, piece.type.bombardRange);
  if (port < 0 || now.grid.distance(piece.unit.tile, port) <= standOff) send(piece, StepKind.Hold);
  else send(piece, StepKind.March, port);
}

/** Strikes what is in range. With nothing there, it moves to a base nearer the front, or explores. */
function commandAircraft(now: Situation, piece: Piece): void {
  const type = piece.type;
  const tile = piece.unit.tile;
  const isMissile = hasFlag(type, UnitFlags.Expendable);
  const range = type.move * (type.endurance + 1);
  sanction(piece.unit, isMissile ? 650 : now.campaign.temperament.engage - 150, false, isMissile ? 0 : 8, 500);
  if (piece.unit.reflex !== Reflex.None) return;
  if (hasQuarry(now, piece, isMissile ? type.move : range / 2)) return send(piece, StepKind.Hunt);
  const front = nearestEnemy(now, tile);
  const base = front < 0 ? -1 : nearestCity(now, front, null);
  const isRebasing = base >= 0 && base !== tile && base !== piece.errand.shunned && piece.unit.carrier === 0;
  if (isRebasing && now.grid.distance(tile, base) <= range && (piece.unit.away === 0 || piece.errand.goal === base)) {
    station(piece, base);
  } else if (isMissile) send(piece, StepKind.Hold);
  else if (front >= 0 && 2 * now.grid.distance(tile, front) <= range && piece.unit.away === 0 && piece.unit.id & 8) {
    send(piece, StepKind.March, front);
  } else send(piece, StepKind.Survey);
}

export function commandFleets(now: Situation): void {
  for (let index = 0; index < now.pieces.length; index++) {
    const piece = now.pieces[index];
    if (piece.type.domain === Domain.Land) continue;
    if (!now.hasFuel(Reserve.Fleets)) break;
    if (piece.role === Role.Aircraft) commandAircraft(now, piece);
    else if ((piece.role === Role.Warship || piece.role === Role.Flattop) && piece.unit.carrier === 0)
      commandShip(now, piece);
  }
}
