import { Buildable, Buildables, Installations, StepKind, UnitFlags } from '@everylastcity/plugin-sdk/assembly/ai';
import { giveSteps, hasFlag, sanction, stepOf } from '@everylastcity/plugin-sdk/assembly/ai-tools';
import { explore, nearestCity, nearestEnemy, send, station } from './errands';
import { isMobile, Role } from './roles';
import { Piece, Prize, Reserve, Situation } from './situation';

const NEVER = 1000;
const RIVER = 1;

/** The nearest unit that is on its way to a rival's city, or failing that to any. */
function spearhead(now: Situation, piece: Piece): Piece | null {
  let best: Piece | null = null;
  let least = i32.MAX_VALUE;
  for (let index = 0; index < now.pieces.length; index++) {
    const other = now.pieces[index];
    const prize = other.prize;
    if (!prize || prize.isOurs || other.area !== piece.area) continue;
    const isServed = piece.role === Role.Supplier && !other.unit.unsupplied;
    const score = now.grid.distance(piece.unit.tile, other.unit.tile) + (prize.isHostile ? 0 : 20) + (isServed ? 8 : 0);
    if (score >= least) continue;
    best = other;
    least = score;
  }
  return best;
}

/** Keeps with the army, or waits for a ship if there is none here. */
function follow(now: Situation, piece: Piece): void {
  const leader = spearhead(now, piece);
  if (leader) send(piece, StepKind.Escort, -1, leader.unit.id);
  else if (piece.role === Role.Gun || piece.role === Role.Skirmisher) piece.area.stranded.push(piece);
  else goHome(now, piece);
}

function goHome(now: Situation, piece: Piece): void {
  const home = nearestCity(now, piece.unit.tile, piece.area);
  station(piece, home < 0 || home === piece.errand.shunned ? piece.unit.tile : home);
}

function siegeNear(now: Situation, piece: Piece): Prize | null {
  const prizes = piece.area.prizes;
  for (let index = 0; index < prizes.length; index++) {
    const prize = prizes[index];
    if (!prize.isHostile || prize.gathered === 0 || prize.tile === piece.errand.shunned) continue;
    if (now.grid.distance(piece.unit.tile, prize.tile) <= piece.type.bombardRange + 2 * piece.type.move) return prize;
  }
  return null;
}

function commandGun(now: Situation, piece: Piece): void {
  const siege = siegeNear(now, piece);
  sanction(piece.unit, 0, false, 1, 0);
  if (siege) send(piece, StepKind.Attack, siege.tile);
  else follow(now, piece);
}

/** Goes where its work adds the most output soonest, and stays until that city is whole. */
function commandAdministrator(now: Situation, piece: Piece, taken: i32[]): void {
  const cities = piece.area.cities;
  let best = -1;
  let most = 0;
  for (let index = 0; index < cities.length; index++) {
    const city = cities[index].city;
    if (city.integration === 100 || cities[index].besieged) continue;
    if (taken.includes(city.tile) || city.tile === piece.errand.shunned) continue;
    const distance = now.grid.distance(piece.unit.tile, city.tile);
    const gain = (110 - city.integration) * (2 + city.cityClass) * (1 + city.industry);
    const score = distance === 0 ? i32.MAX_VALUE : (100 * gain) / (distance + 6);
    if (score <= most) continue;
    best = city.tile;
    most = score;
  }
  sanction(piece.unit, NEVER, false, 0, 0);
  if (best < 0) return goHome(now, piece);
  taken.push(best);
  station(piece, best);
}

function construct(piece: Piece, what: Buildable, across: i32 = -1): void {
  const step = stepOf(StepKind.Build);
  step.what = what;
  step.tiles = new Int32Array(across < 0 ? 1 : 2);
  step.tiles[0] = piece.unit.tile;
  if (across >= 0) step.tiles[1] = across;
  piece.isBusy = true;
  piece.errand.goal = -1;
  giveSteps(piece.unit, [step]);
}

/** Paves its way towards the front, bridges the Rivers that it meets, and digs in when it gets there. */
function commandEngineer(now: Situation, piece: Piece): void {
  const atlas = now.atlas;
  const tile = piece.unit.tile;
  const can = piece.type.buildables;
  sanction(piece.unit, NEVER, false, 0, 500);
  if (piece.unit.steps.length > 0 && piece.unit.steps[0].kind === StepKind.Build) return;
  const front = nearestEnemy(now, tile);
  if (front < 0 || atlas.areaOf(front) !== piece.area.id) return goHome(now, piece);
  const open =
    nearestCity(now, tile, piece.area) === tile ? 0 : atlas.terrainAt(tile).allows & ~atlas.installations[tile];
  const distance = now.grid.distance(tile, front);
  if (can & Buildables.Bridge && atlas.edgeEast[tile] === RIVER)
    construct(piece, Buildable.Bridge, now.grid.step(tile, 1, 0));
  else if (can & Buildables.Bridge && atlas.edgeSouth[tile] === RIVER)
    construct(piece, Buildable.Bridge, now.grid.step(tile, 0, 1));
  else if (can & Buildables.Road && open & Installations.Road) construct(piece, Buildable.Road);
  else if (distance > 3) {
    const next = now.grid.step(tile, sign(now.grid.deltaX(tile, front)), sign(now.grid.deltaY(tile, front)));
    send(piece, StepKind.March, atlas.isLand(next) && atlas.costFor(piece.type, next) > 0 ? next : front);
  } else if (can & Buildables.Fort && open & Installations.Fort) construct(piece, Buildable.Fort);
  else if (can & Buildables.Airfield && open & Installations.Airfield) construct(piece, Buildable.Airfield);
  else send(piece, StepKind.Hold);
}

function sign(value: i32): i32 {
  return i32(value > 0) - i32(value < 0);
}

/** Gives orders to the land units that neither take nor guard cities. */
export function commandSupport(now: Situation): void {
  const engage = now.campaign.temperament.engage;
  const administered: i32[] = [];
  for (let index = 0; index < now.pieces.length; index++) {
    const piece = now.pieces[index];
    if (piece.isBusy || piece.role === Role.Captor || piece.unit.carrier !== 0 || !isMobile(piece.type)) continue;
    if (!now.hasFuel(Reserve.Support)) break;
    switch (piece.role) {
      case Role.Scout:
        sanction(piece.unit, 800, false, 1, 0);
        if (!explore(now, piece)) follow(now, piece);
        break;
      case Role.Gun:
        commandGun(now, piece);
        break;
      case Role.Administrator:
        commandAdministrator(now, piece, administered);
        break;
      case Role.Engineer:
        commandEngineer(now, piece);
        break;
      case Role.Skirmisher:
      case Role.Flak:
      case Role.Supplier:
        sanction(piece.unit, hasFlag(piece.type, UnitFlags.Supply) ? NEVER : engage, false, 3, 400);
        follow(now, piece);
        break;
    }
  }
}
