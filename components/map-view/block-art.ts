import { DX, DY, wrapsX, wrapsY, type Grid, type Rect } from '#engine/map/grid.ts';
import { diagonals, riverKey, shoreStem, type EdgePiece } from '#schemas/asset-keys.ts';
import { edgeCodes, installationBits } from '#schemas/map.ts';
import { cityBit, planes, windowSide } from './block-window.ts';
import type { Legend } from './colours.ts';
import type { Cell, Cells, TerrainCells, TileKit } from './tile-kit.ts';

/** Every block's ground is drawn before any block's scenery, and so on, since pictures reach into the next block. */
export const strata = ['ground', 'scenery', 'ways', 'works'] as const;
export type Stratum = (typeof strata)[number];

/** Draws the part of a picture that lies in `clip`, or all of it. Positions are in tiles from the block's corner. */
export type Stamp = (stratum: Stratum, cell: Cell, x: number, y: number, clip?: Rect) => void;

/** The four tiles at a corner, in the order of `diagonals`, as steps from the one to the south-east. */
const around = [-windowSide, 0, -1, -windowSide - 1];

/** The pieces that outline some of those four tiles, by their mask: 1 north-east, 2 south-east, 4 south-west, 8 north-west. */
const outlines: readonly (readonly EdgePiece[])[] = [
  [],
  ['corner_sw'],
  ['corner_nw'],
  ['edge_w'],
  ['corner_ne'],
  ['corner_sw', 'corner_ne'],
  ['edge_n'],
  ['inner_nw'],
  ['corner_se'],
  ['edge_s'],
  ['corner_nw', 'corner_se'],
  ['inner_sw'],
  ['edge_e'],
  ['inner_se'],
  ['inner_ne'],
  [],
];

const spokes = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'].map((way) => `road.${way}`);
const riverKeys = Array.from({ length: 16 }, (_, arms) => riverKey(arms));
const neighbourSteps = DX.map((dx, way) => DY[way]! * windowSide + dx);
const roadEnds = installationBits.road | cityBit;
const cleared = installationBits.fort | installationBits.airfield | cityBit;

function scatter(x: number, y: number): number {
  const mixed = Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca77);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae3d) >>> 16;
}

/** Chooses the pictures of one block. A block owns the north-western corner of each of its tiles. */
export function composeBlock(
  grid: Grid,
  block: Rect,
  values: Uint8Array,
  kit: TileKit,
  legend: Legend,
  stamp: Stamp,
): void {
  const known: TerrainCells[] = [];
  const terrainAt = (at: number) => (known[values[at]!] ??= kit.terrain(legend.terrains[values[at]!]));
  const builtAt = (at: number) => values[planes.installations + at]!;
  const hasBuildings = values.subarray(planes.installations, planes.edgeEast).some((built) => built & ~cityBit);
  const hasRivers = values.subarray(planes.edgeEast).some((code) => code > 0);
  let [x, y, at, luck] = [0, 0, 0, 0];

  const put = (stratum: Stratum, cells: Cells, dx = 0, dy = 0) => {
    if (cells.length > 0) stamp(stratum, cells[luck % cells.length]!, x + dx, y + dy);
  };
  const putOnCorner = (stratum: Stratum, cells: Cells) => put(stratum, cells, -0.5, -0.5);
  const isAlike = (step: number) => values[at + step] === values[at];
  const isUniform = () => isAlike(-1) && isAlike(-windowSide) && isAlike(-windowSide - 1);

  /** A tile on a border shows its first variant, which is what edges are drawn to match. */
  function ground(): void {
    const { base } = terrainAt(at);
    const variant = luck % base.length;
    stamp('ground', base[variant > 0 && neighbourSteps.every(isAlike) ? variant : 0]!, x, y);
  }

  function border(): void {
    if (isUniform()) return;
    const four = around.map((step) => terrainAt(at + step));
    const [lowest, ...higher] = [...new Set(four)].sort((a, b) => a.rank - b.rank);
    four.forEach((terrain, index) => {
      if (terrain === lowest) return;
      const [left, top] = [index < 2 ? x : x - 1, index % 3 ? y : y - 1];
      const quarter = { x: index < 2 ? x : x - 0.5, y: index % 3 ? y : y - 0.5, width: 0.5, height: 0.5 };
      stamp('ground', lowest!.base[0]!, left, top, quarter);
    });
    let isAshore = lowest!.isLand;
    for (const terrain of higher) {
      const pieces =
        outlines[four.reduce((mask, { rank }, index) => (rank >= terrain.rank ? mask | (1 << index) : mask), 0)]!;
      if (terrain.isLand && !isAshore)
        for (const piece of pieces) putOnCorner('ground', kit.cells(`${shoreStem}.${piece}`));
      isAshore = terrain.isLand;
      for (const piece of pieces) putOnCorner('ground', terrain.edges[piece]);
    }
  }

  function between(): void {
    const isOpen = () => around.every((step) => !(builtAt(at + step) & cleared));
    if (terrainAt(at).between.length > 0 && isUniform() && isOpen() && !riverArms())
      putOnCorner('scenery', terrainAt(at).between);
  }

  function top(): void {
    if (!(builtAt(at) & cleared)) put('scenery', terrainAt(at).top);
  }

  /** Two tiles are joined if both have a road or a city, unless both are cities, or a third tile joins them already. */
  function isJoined(from: number, way: number): boolean {
    const [here, there] = [builtAt(from), builtAt(from + neighbourSteps[way]!)];
    if (!(here & roadEnds && there & roadEnds && (here | there) & installationBits.road)) return false;
    return way % 2 === 0 || !((builtAt(from + DX[way]!) | builtAt(from + DY[way]! * windowSide)) & roadEnds);
  }

  function joints(): void {
    if (isJoined(at - 1, 1)) putOnCorner('ways', kit.cells('road.joint_ne'));
    if (isJoined(at, 7)) putOnCorner('ways', kit.cells('road.joint_nw'));
  }

  function road(): void {
    if (!(builtAt(at) & roadEnds)) return;
    if (builtAt(at) & installationBits.road) put('ways', kit.cells('road.hub'));
    spokes.forEach((key, way) => isJoined(at, way) && put('ways', kit.cells(key)));
  }

  function riverArms(): number {
    const [east, south] = [planes.edgeEast + at - 1, planes.edgeSouth + at - windowSide];
    return (
      (values[east - windowSide] ? 1 : 0) |
      (values[south] ? 2 : 0) |
      (values[east] ? 4 : 0) |
      (values[south - 1] ? 8 : 0)
    );
  }

  function river(): void {
    const arms = riverArms();
    if (arms === 0) return;
    const mouths = diagonals.filter((_, index) => !terrainAt(at + around[index]!).isLand);
    const parts = mouths.length === 0 ? [arms] : [1, 2, 4, 8].filter((arm) => arms & arm);
    for (const part of parts) putOnCorner('ways', kit.cells(riverKeys[part]!));
    for (const way of mouths) putOnCorner('ways', kit.cells(`river.mouth_${way}`));
  }

  function works(): void {
    const [west, north] = [values[planes.edgeEast + at - 1]!, values[planes.edgeSouth + at - windowSide]!];
    if (west > edgeCodes.river) put('works', kit.cells(west === edgeCodes.ford ? 'ford.ew' : 'bridge.ew'), -0.5, 0);
    if (north > edgeCodes.river) put('works', kit.cells(north === edgeCodes.ford ? 'ford.ns' : 'bridge.ns'), 0, -0.5);
    if (builtAt(at) & installationBits.fort) put('works', kit.cells('installation.fort'));
    if (builtAt(at) & installationBits.airfield) put('works', kit.cells('installation.airfield'));
  }

  // Along a side that does not wrap, the last corners belong to no further block.
  const cornersX = block.width + Number(!wrapsX(grid) && block.x + block.width === grid.width);
  const cornersY = block.height + Number(!wrapsY(grid) && block.y + block.height === grid.height);
  function row(width: number, visit: () => void): void {
    for (x = 0, at = (y + 1) * windowSide + 1; x < width; x++, at++) {
      luck = scatter(block.x + x, block.y + y);
      visit();
    }
  }
  const sweep = (width: number, height: number, visit: () => void) => {
    for (y = 0; y < height; y++) row(width, visit);
  };
  sweep(block.width, block.height, ground);
  sweep(cornersX, cornersY, border);
  for (y = 0; y < cornersY; y++) {
    row(cornersX, between);
    if (y < block.height) row(block.width, top);
  }
  if (hasBuildings) {
    sweep(cornersX, cornersY, joints);
    sweep(block.width, block.height, road);
  }
  if (hasRivers) sweep(cornersX, cornersY, river);
  if (hasBuildings || hasRivers) sweep(block.width, block.height, works);
}
