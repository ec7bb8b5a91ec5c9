import { OFF_MAP } from '@everylastcity/plugin-sdk/assembly/grid';
import { randomBits } from '@everylastcity/plugin-sdk/assembly/random';
import { Edge, Installations } from '@everylastcity/plugin-sdk/assembly/worldgen';
import { Layer } from '../base/layer';
import { scramble } from '../base/numbers';
import { CITY, World } from '../base/world';
import { LevelQueue, LEVELS } from '../base/level-queue';

/** A way is sought in a square of cells around its first city. */
const SIDE = 64;
const MIDDLE = (SIDE / 2) * (SIDE + 1);
export const LONGEST_ROAD: i32 = SIDE / 2 - 4;
/** A cell may be queued once from each of its neighbours, and each such offer has its own number. */
const OFFERS = 8 * SIDE * SIDE;

const ON_ROAD = 2;
const NEW_BRIDGE = 8;
const CLOSED = -1;
const DX = [0, 1, 0, -1, 1, 1, -1, -1];
const DY = [-1, 0, 1, 0, -1, 1, 1, -1];

/** Lays a Road between two cities, round hard ground, along other Roads, and squarely over Rivers. */
export class RoadBuilder {
  private readonly roads: Layer<u8>;
  private readonly edgeEast: Layer<u8>;
  private readonly edgeSouth: Layer<u8>;
  /** By terrain, and 0 where no Road may stand. */
  private readonly terrainCosts: Layer<u8> = Layer.of<u8>(256);
  private readonly queue: LevelQueue = new LevelQueue(Layer.of<i32>(OFFERS));
  /** By cell: the search that last reached it, the cost of the way there, and the direction of its last step. */
  private readonly visits: Layer<i32> = Layer.of<i32>(SIDE * SIDE);
  private readonly costs: Layer<i32> = Layer.of<i32>(SIDE * SIDE);
  private readonly arrivals: Layer<u8> = Layer.of<u8>(SIDE * SIDE);
  private readonly seed: u32 = randomBits();
  private search: i32 = 0;
  private left: i32 = 0;
  private top: i32 = 0;
  private goal: i32 = 0;
  private budget: i32 = 0;

  constructor(private readonly world: World) {
    this.roads = Layer.over(world.map.installations);
    this.edgeEast = Layer.over(world.map.edgeEast);
    this.edgeSouth = Layer.over(world.map.edgeSouth);
    const terrains = world.request.terrainSet.terrains;
    for (let index = 0; index < terrains.length; index++) {
      if (terrains[index].allows & Installations.Road)
        this.terrainCosts[index] = max(ON_ROAD + 1, terrains[index].costs.foot);
    }
  }

  private tileOf(cell: i32): i32 {
    return this.world.grid.tileAt(this.left + (cell % SIDE), this.top + cell / SIDE);
  }

  /** The edge crossed by a step north, east, south or west. */
  private edgeOf(from: i32, to: i32, direction: i32): Edge {
    return (direction & 1 ? this.edgeEast : this.edgeSouth)[direction === 1 || direction === 2 ? from : to];
  }

  private stepCost(cell: i32, from: i32, to: i32, direction: i32): i32 {
    const isPaved = this.roads[to] !== 0 || this.world.has(to, CITY);
    const ground = this.terrainCosts[this.world.terrain[to]];
    if (!isPaved && ground === 0) return CLOSED;
    const cost = isPaved ? ON_ROAD : ground + i32(scramble(this.seed, to) & 1);
    if (direction < 4) return cost + (this.edgeOf(from, to, direction) === Edge.River ? NEW_BRIDGE : 0);
    const northWest = cell + min(0, DY[direction]) * SIDE + min(0, DX[direction]);
    const corner = this.tileOf(northWest);
    const upright = this.edgeEast[corner] | this.edgeEast[this.tileOf(northWest + SIDE)];
    const level = this.edgeSouth[corner] | this.edgeSouth[this.tileOf(northWest + 1)];
    return (upright | level) !== 0 ? CLOSED : (cost * 3) / 2;
  }

  private expand(cell: i32): void {
    const from = this.tileOf(cell);
    for (let direction = 0; direction < 8; direction++) {
      const x = (cell % SIDE) + unchecked(DX[direction]);
      const y = cell / SIDE + unchecked(DY[direction]);
      const next = y * SIDE + x;
      if (u32(x | y) >= u32(SIDE) || this.visits[next] === -this.search) continue;
      const to = this.tileOf(next);
      const step = to === OFF_MAP ? CLOSED : this.stepCost(cell, from, to, direction);
      const cost = this.costs[cell] + step;
      if (step === CLOSED || (this.visits[next] === this.search && cost >= this.costs[next])) continue;
      const dx = abs(x - (this.goal % SIDE));
      const dy = abs(y - this.goal / SIDE);
      const estimate = cost + 4 * max(dx, dy) + 2 * min(dx, dy);
      if (estimate > this.budget) continue;
      this.visits[next] = this.search;
      this.costs[next] = cost;
      this.arrivals[next] = direction;
      this.queue.push(next * 8 + direction, estimate);
    }
  }

  private pave(): void {
    const world = this.world;
    for (let cell = this.goal; cell !== MIDDLE;) {
      const direction = this.arrivals[cell];
      const to = this.tileOf(cell);
      cell -= DY[direction] * SIDE + DX[direction];
      const from = this.tileOf(cell);
      for (let copy = 0; copy < world.symmetry.order && !world.has(to, CITY); copy++) {
        this.roads[world.symmetry.copyOf(to, copy)] = Installations.Road;
      }
      if (direction >= 4 || this.edgeOf(from, to, direction) !== Edge.River) continue;
      const isForward = direction === 1 || direction === 2;
      world.setEdge(isForward ? from : to, isForward ? to : from, (direction & 1) === 1, Edge.Bridge);
    }
  }

  /** The cities are at most `LONGEST_ROAD` apart. False if every way is closed or far too long. */
  join(from: i32, to: i32): bool {
    const grid = this.world.grid;
    this.search++;
    this.left = grid.xOf(from) - SIDE / 2;
    this.top = grid.yOf(from) - SIDE / 2;
    this.goal = MIDDLE + grid.deltaY(from, to) * SIDE + grid.deltaX(from, to);
    this.budget = min(LEVELS - 1, 12 * grid.distance(from, to) + 30);
    this.costs[MIDDLE] = 0;
    this.queue.push(MIDDLE * 8, 0);
    let isJoined = false;
    while (!this.queue.isEmpty) {
      const cell = this.queue.pop() / 8;
      if (isJoined || this.visits[cell] === -this.search) continue;
      // A negative search number marks a cell whose best way is known.
      this.visits[cell] = -this.search;
      isJoined = cell === this.goal;
      if (!isJoined) this.expand(cell);
    }
    if (isJoined) this.pave();
    return isJoined;
  }
}
