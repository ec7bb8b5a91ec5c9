import { Chart, GameInfo, MovementClass, Terrain, UnitType } from '@everylastcity/plugin-sdk/assembly/ai';
import { Grid, OFF_MAP } from '@everylastcity/plugin-sdk/assembly/grid';

export const DX: StaticArray<i32> = [0, 1, 1, 1, 0, -1, -1, -1];
export const DY: StaticArray<i32> = [-1, -1, 0, 1, 1, 1, 0, -1];

const KNOWN: u8 = 1;
const WATER: u8 = 2;
const HARBOUR: u8 = 4;
/** Land with known water beside it. */
const COAST: u8 = 8;

/** A land mass and a body of water that touch, each by its lowest tile. */
export class Shore {
  constructor(
    public land: i32,
    public water: i32,
  ) {}
}

/**
 * The known map, divided into land masses and bodies of water. It is kept up from each turn's news, and says the same
 * whatever order the tiles came in, so a resumed game plays as an unbroken one does.
 */
export class Atlas {
  readonly installations: Uint8Array;
  readonly edgeEast: Uint8Array;
  readonly edgeSouth: Uint8Array;
  /** The known tiles that have an unknown neighbour, in no order. */
  frontier: i32[] = [];
  shores: Shore[] = [];
  /** For searches: a tile has been visited when it bears the number of the search. */
  readonly visited: StaticArray<i32>;
  visits: i32 = 0;
  private readonly terrains: Terrain[];
  private readonly terrain: Uint8Array;
  private readonly marks: StaticArray<u8>;
  private readonly unknownAround: StaticArray<u8>;
  /** A tile nearer to the lowest tile of its area or, for that tile, the area's size negated. */
  private readonly parent: StaticArray<i32>;

  constructor(
    public readonly grid: Grid,
    info: GameInfo,
  ) {
    const size = grid.size;
    this.terrains = info.terrains;
    this.terrain = new Uint8Array(size);
    this.installations = new Uint8Array(size);
    this.edgeEast = new Uint8Array(size);
    this.edgeSouth = new Uint8Array(size);
    this.marks = new StaticArray<u8>(size);
    this.unknownAround = new StaticArray<u8>(size);
    this.parent = new StaticArray<i32>(size);
    this.visited = new StaticArray<i32>(size);
  }

  isLand(tile: i32): bool {
    return tile !== OFF_MAP && (unchecked(this.marks[tile]) & (KNOWN | WATER)) === KNOWN;
  }

  isCoast(tile: i32): bool {
    return tile !== OFF_MAP && (unchecked(this.marks[tile]) & COAST) !== 0;
  }

  isWater(tile: i32): bool {
    return tile !== OFF_MAP && (unchecked(this.marks[tile]) & WATER) !== 0;
  }

  terrainAt(tile: i32): Terrain {
    return this.terrains[this.terrain[tile]];
  }

  /** The entry cost of a known tile outside a city, or 0. */
  costFor(type: UnitType, tile: i32): i32 {
    const terrain = this.terrainAt(tile);
    const isAground = type.terrainClass === MovementClass.Naval && terrain.depth < type.draft;
    return isAground && !(this.marks[tile] & HARBOUR) ? 0 : terrain.costs[type.terrainClass];
  }

  /** The lowest tile of a known tile's land mass or body of water. */
  areaOf(tile: i32): i32 {
    const parent = this.parent;
    let root = tile;
    while (unchecked(parent[root]) >= 0) root = unchecked(parent[root]);
    if (root !== tile) unchecked((parent[tile] = root));
    return root;
  }

  sizeOf(area: i32): i32 {
    return -this.parent[area];
  }

  /** The body of water that a ship on a tile sails on: from a city, the largest beside it. -1 if there is none. */
  watersOf(tile: i32): i32 {
    if (this.isWater(tile)) return this.areaOf(tile);
    let best = -1;
    for (let way = 0; way < 8 && this.isCoast(tile); way++) {
      const next = this.grid.step(tile, DX[way], DY[way]);
      if (!this.isWater(next)) continue;
      const area = this.areaOf(next);
      if (best < 0 || this.sizeOf(area) > this.sizeOf(best)) best = area;
    }
    return best;
  }

  touches(land: i32, water: i32): bool {
    for (let index = 0; index < this.shores.length; index++) {
      const shore = unchecked(this.shores[index]);
      if (shore.land === land && shore.water === water) return true;
    }
    return false;
  }

  private join(a: i32, b: i32): void {
    const first = this.areaOf(a);
    const second = this.areaOf(b);
    if (first === second) return;
    const low = min(first, second);
    const high = max(first, second);
    this.parent[low] += this.parent[high];
    this.parent[high] = low;
  }

  private add(tile: i32, isWater: bool): void {
    const marks = this.marks;
    const x = this.grid.xOf(tile);
    const y = this.grid.yOf(tile);
    let unknown: u8 = 0;
    let across = -1;
    this.parent[tile] = -1;
    for (let way = 0; way < 8; way++) {
      const next = this.grid.tileAt(x + unchecked(DX[way]), y + unchecked(DY[way]));
      if (next === OFF_MAP) continue;
      const mark = unchecked(marks[next]);
      if (!(mark & KNOWN)) {
        unknown++;
        continue;
      }
      unchecked(this.unknownAround[next]--);
      if (((mark & WATER) !== 0) === isWater) {
        this.join(tile, next);
        continue;
      }
      marks[isWater ? next : tile] |= COAST;
      if (this.areaOf(next) === across) continue;
      across = this.areaOf(next);
      this.shores.push(isWater ? new Shore(across, tile) : new Shore(tile, across));
    }
    marks[tile] |= isWater ? KNOWN | WATER : KNOWN;
    this.unknownAround[tile] = unknown;
    if (unknown > 0) this.frontier.push(tile);
  }

  private tidy(): void {
    const frontier = this.frontier;
    let kept = 0;
    for (let index = 0; index < frontier.length; index++) {
      const tile = unchecked(frontier[index]);
      if (unchecked(this.unknownAround[tile]) > 0) unchecked((frontier[kept++] = tile));
    }
    frontier.length = kept;
    const seen = new Set<i64>();
    const shores = this.shores;
    this.shores = [];
    for (let index = 0; index < shores.length; index++) {
      const shore = shores[index];
      shore.land = this.areaOf(shore.land);
      shore.water = this.areaOf(shore.water);
      const key = (i64(shore.land) << 32) | shore.water;
      if (!seen.has(key)) this.shores.push(shore);
      seen.add(key);
    }
  }

  learn(news: Chart): void {
    for (let index = 0; index < news.tiles.length; index++) {
      const tile = news.tiles[index];
      this.installations[tile] = news.installations[index];
      this.edgeEast[tile] = news.edgeEast[index];
      this.edgeSouth[tile] = news.edgeSouth[index];
      if (this.marks[tile] & KNOWN) continue;
      this.terrain[tile] = news.terrain[index];
      if (news.harbour[index]) this.marks[tile] = HARBOUR;
      this.add(tile, this.terrainAt(tile).depth > 0);
    }
    if (news.tiles.length > 0) this.tidy();
  }
}
