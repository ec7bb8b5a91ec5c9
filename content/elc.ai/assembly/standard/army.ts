import { Installations, StepKind, UnitFlags } from '@everylastcity/plugin-sdk/assembly/ai';
import { hasFlag, sanction } from '@everylastcity/plugin-sdk/assembly/ai-tools';
import { DX, DY } from './atlas';
import { explore, nearestCity, send, station } from './errands';
import { pull } from './prizes';
import { isMobile, Role } from './roles';
import { Piece, Prize, Reserve, Situation } from './situation';

/** A unit further off than this would come too late to defend a city. */
const RELIEF_DISTANCE = 7;
const WITHDRAW_BELOW = 400;
/** An explorer is kept for each this many tiles of a land mass's frontier. */
const FRONTIER_PER_EXPLORER = 40;

function guardStrength(piece: Piece): i32 {
  return (3 * piece.unit.hits * piece.type.def) / 2;
}

function assign(now: Situation, piece: Piece, prize: Prize): void {
  piece.prize = prize;
  if (prize.isOurs) {
    prize.assigned += guardStrength(piece);
    if (hasFlag(piece.type, UnitFlags.Garrison)) prize.isRestless = false;
    return;
  }
  prize.assigned += piece.punch;
  if (now.grid.distance(piece.unit.tile, prize.tile) <= 1 + (piece.type.move + 1) / 2) prize.gathered += piece.punch;
}

function drawOf(now: Situation, piece: Piece, prize: Prize): i32 {
  if (prize.tile === piece.errand.shunned) return 0;
  const distance = now.grid.distance(piece.unit.tile, prize.tile);
  if (!prize.isOurs) {
    if (piece.role !== Role.Captor) return 0;
    const draw = pull(prize, distance);
    return prize.tile === piece.errand.goal ? (draw * 4) / 3 : draw;
  }
  if (distance > 0 && !isMobile(piece.type)) return 0;
  const calms = prize.isRestless && hasFlag(piece.type, UnitFlags.Garrison);
  const isNeeded = prize.assigned < prize.wanted && (prize.resistance > 0 || !prize.isRestless);
  if (!calms && !isNeeded) return 0;
  if (distance > RELIEF_DISTANCE && piece.role === Role.Captor) return 0;
  return (prize.value * (distance === 0 ? 2500 : 1200)) / (distance + 4);
}

function choosePrize(now: Situation, piece: Piece): void {
  const prizes = piece.area.prizes;
  let best: Prize | null = null;
  let most = 0;
  for (let index = 0; index < prizes.length; index++) {
    const draw = drawOf(now, piece, prizes[index]);
    if (draw <= most) continue;
    best = prizes[index];
    most = draw;
  }
  if (best) assign(now, piece, best);
}

/** A tile beside a city that a paratrooper can jump to from where it stands, or -1. */
function dropZone(now: Situation, piece: Piece, city: i32): i32 {
  const from = piece.unit.tile;
  const isAtBase =
    now.atlas.installations[from] & Installations.Airfield || nearestCity(now, from, piece.area) === from;
  if (!isAtBase || now.grid.distance(from, city) <= piece.type.move + 1) return -1;
  for (let way = 0; way < 8; way++) {
    const tile = now.grid.step(city, DX[(way + piece.unit.id) & 7], DY[(way + piece.unit.id) & 7]);
    if (!now.atlas.isLand(tile) || now.atlas.costFor(piece.type, tile) === 0) continue;
    if (now.grid.distance(from, tile) <= piece.type.dropRange) return tile;
  }
  return -1;
}

/** Units gather beside a defended city, which besieges it, and storm it together once they are enough. */
function assault(now: Situation, piece: Piece, prize: Prize): void {
  const temperament = now.campaign.temperament;
  const distance = now.grid.distance(piece.unit.tile, prize.tile);
  const odds = prize.isManned ? temperament.storm : 90;
  const isStormed = 100 * prize.gathered >= odds * prize.resistance;
  const zone = hasFlag(piece.type, UnitFlags.Paradrop) ? dropZone(now, piece, prize.tile) : -1;
  const isFit = 2 * piece.unit.hits > piece.type.hits;
  sanction(piece.unit, temperament.engage, isFit && (isStormed || distance > 2), 2, isStormed ? 0 : WITHDRAW_BELOW);
  if (zone >= 0) send(piece, StepKind.Paradrop, zone);
  else if (isStormed && distance <= piece.type.move + 1) send(piece, StepKind.Attack, prize.tile);
  else if (distance <= 1) send(piece, StepKind.Hold);
  else send(piece, StepKind.March, prize.tile);
}

/** Where there is no prize for it, a paratrooper may still have one within its jump, across the water. */
function jumpOverseas(now: Situation, piece: Piece): bool {
  for (let index = 0; index < now.prizes.length; index++) {
    const prize = now.prizes[index];
    if (prize.isOurs || prize.isManned || !prize.city || prize.assigned >= prize.wanted) continue;
    const zone = dropZone(now, piece, prize.tile);
    if (zone < 0) continue;
    prize.assigned += piece.punch;
    send(piece, StepKind.Paradrop, zone);
    return true;
  }
  return false;
}

function command(now: Situation, piece: Piece): void {
  const engage = now.campaign.temperament.engage;
  const prize = piece.prize;
  if (prize && !prize.isOurs) return assault(now, piece, prize);
  if (prize || piece.role !== Role.Captor) {
    const isThere = !prize || piece.unit.tile === prize.tile;
    sanction(piece.unit, isThere ? engage + 100 : engage, !isThere, isThere ? 0 : 1, 0);
    return station(piece, prize ? prize.tile : piece.unit.tile);
  }
  const area = piece.area;
  sanction(piece.unit, engage, true, 3, WITHDRAW_BELOW);
  if (area.explorers <= (4 * area.frontier) / FRONTIER_PER_EXPLORER && explore(now, piece)) return;
  if (!hasFlag(piece.type, UnitFlags.Paradrop) || !jumpOverseas(now, piece)) area.stranded.push(piece);
}

/** Gives orders to every unit ashore that takes or guards cities. Those with nothing to do are left for the ferries. */
export function commandArmy(now: Situation): void {
  const troops: Piece[] = [];
  for (let index = 0; index < now.pieces.length; index++) {
    // A different unit comes first in each turn, so that when fuel is short none is always left out.
    const piece = now.pieces[(index + 37 * now.board.turn) % now.pieces.length];
    if ((piece.role !== Role.Captor && piece.role !== Role.Guard) || piece.unit.carrier !== 0) continue;
    if (!now.hasFuel(Reserve.Sorting)) break;
    const prizes = piece.area.prizes;
    let nearest = 9999;
    for (let at = 0; at < prizes.length; at++)
      nearest = min(nearest, now.grid.distance(piece.unit.tile, prizes[at].tile));
    piece.nearest = piece.role === Role.Guard ? -1 : nearest;
    troops.push(piece);
  }
  troops.sort((a: Piece, b: Piece) => (a.nearest !== b.nearest ? a.nearest - b.nearest : a.unit.id - b.unit.id));
  let chosen = 0;
  while (chosen < troops.length && now.hasFuel(Reserve.Choosing)) choosePrize(now, troops[chosen++]);
  for (let index = 0; index < chosen && now.hasFuel(Reserve.Army); index++) command(now, troops[index]);
}
