import { UnitType } from '@everylastcity/plugin-sdk/assembly/ai';
import { DX, DY } from './atlas';
import { pull } from './prizes';
import { Area, Piece, Prize, Situation } from './situation';

const SHORE_SEARCH = 32;
/** How much water a ferry sounds before it chooses a beach. */
const SOUNDINGS = 4000;

/** A land tile, and the water beside it. */
export class Landing {
  shore: i32 = -1;
  berth: i32 = -1;
  prize: Prize | null = null;
}

/** The place near a tile where a ferry can meet its land mass, drawn a little towards the ferry. */
export function findLanding(now: Situation, ferry: Piece, near: i32, troops: UnitType, avoid: i32): Landing {
  const atlas = now.atlas;
  const grid = now.grid;
  const land = atlas.areaOf(near);
  const x = grid.xOf(near);
  const y = grid.yOf(near);
  const best = new Landing();
  let least = i32.MAX_VALUE;
  for (let ring = 0, last = SHORE_SEARCH; ring <= last; ring++) {
    for (let dy = -ring; dy <= ring; dy++) {
      for (let dx = -ring; dx <= ring; dx += abs(dy) === ring ? 1 : 2 * ring) {
        const shore = grid.tileAt(x + dx, y + dy);
        if (!atlas.isCoast(shore) || shore === avoid || shore === ferry.errand.shunned) continue;
        const cost = atlas.costFor(troops, shore);
        if (cost === 0 || atlas.areaOf(shore) !== land) continue;
        for (let way = 0; way < 8; way++) {
          const berth = grid.tileAt(x + dx + unchecked(DX[way]), y + dy + unchecked(DY[way]));
          if (!atlas.isWater(berth) || atlas.areaOf(berth) !== ferry.area.id) continue;
          if (atlas.costFor(ferry.type, berth) === 0 || berth === ferry.errand.shunned) continue;
          const score = 12 * ring + 4 * grid.distance(ferry.unit.tile, berth) + cost / 4;
          last = min(last, ring + 3);
          if (score >= least) continue;
          least = score;
          best.shore = shore;
          best.berth = berth;
        }
      }
    }
  }
  return best;
}

/** The prize that draws a ship most, among those on the shores of its water. */
export function overseasPrize(now: Situation, from: i32, water: Area): Prize | null {
  let best: Prize | null = null;
  let most = 0;
  for (let index = 0; index < now.prizes.length; index++) {
    const prize = now.prizes[index];
    const draw = prize.isOurs ? 0 : pull(prize, now.grid.distance(from, prize.tile) / 2);
    if (draw <= most || prize.area.stranded.length > 0 || !now.atlas.touches(prize.area.id, water.id)) continue;
    best = prize;
    most = draw;
  }
  return best;
}

/** The beaches that a ferry can reach over known water, each followed by how many tiles it must sail. */
function soundBeaches(now: Situation, ferry: Piece): i32[] {
  const atlas = now.atlas;
  const grid = now.grid;
  const troops = ferry.cargo[0].type;
  const visited = atlas.visited;
  const visit = ++atlas.visits;
  const beaches: i32[] = [];
  const queue = new StaticArray<i32>(SOUNDINGS + 8);
  queue[0] = ferry.unit.tile;
  visited[ferry.unit.tile] = visit;
  for (let head = 0, tail = 1, ringEnd = 1, sailed = 0; head < tail && tail <= SOUNDINGS; head++) {
    if (head === ringEnd) {
      ringEnd = tail;
      sailed++;
    }
    const x = grid.xOf(unchecked(queue[head]));
    const y = grid.yOf(unchecked(queue[head]));
    for (let way = 0; way < 8; way++) {
      const next = grid.tileAt(x + unchecked(DX[way]), y + unchecked(DY[way]));
      if (next < 0 || unchecked(visited[next]) === visit) continue;
      unchecked((visited[next] = visit));
      if (atlas.isWater(next)) {
        if (ferry.type.draft <= 1 || atlas.costFor(ferry.type, next) > 0) unchecked((queue[tail++] = next));
      } else if (atlas.isCoast(next) && next !== ferry.errand.shunned && atlas.costFor(troops, next) > 0) {
        beaches.push(next);
        beaches.push(sailed);
      }
    }
  }
  return beaches;
}

/** The beach from which a loaded ferry's troops reach the best prize soonest. Its `prize` is null if none is near. */
export function chooseBeach(now: Situation, ferry: Piece): Landing {
  const beaches = soundBeaches(now, ferry);
  const walk = max(1, ferry.cargo[0].type.move);
  const best = new Landing();
  let most = 0;
  for (let at = 0; at < beaches.length; at += 2) {
    const shore = beaches[at];
    const land = now.landAt(shore);
    if (land.stranded.length > 0) continue;
    const prizes = land.wilderness ? [land.wilderness!] : land.prizes;
    for (let index = 0; index < prizes.length; index++) {
      const prize = unchecked(prizes[index]);
      if (prize.isOurs || (prize.tile === shore && prize.city !== null)) continue;
      // Sailing counts for as many tiles as the troops would walk in the time.
      const marched = prize.city ? now.grid.distance(shore, prize.tile) : 0;
      const draw = pull(prize, marched + (beaches[at + 1] * walk) / ferry.type.move);
      if (draw <= most) continue;
      most = draw;
      best.shore = shore;
      best.prize = prize;
    }
  }
  return best;
}
