import type { Edge } from '#engine/map/edges.ts';
import { wrapsX, wrapsY, type Grid, type Point } from '#engine/map/grid.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { vocabulary, type NameOf } from '#schemas/vocabulary.ts';
import { edgeAtSpot, spotOfEdge, spotOfTile, tileAtSpot } from './spots.ts';
import { TileSet } from './tile-set.ts';

export const symmetries = vocabulary('symmetry', 'MOD-740', {
  none: ['None', 'Each stroke lands only where it is drawn.'],
  horizontal: ['West–east', 'The west and east halves match.'],
  vertical: ['North–south', 'The north and south halves match.'],
  quad: ['Four quarters', 'All four quarters match.'],
  turn: ['Half turn', 'The map looks the same upside down.'],
});
export type Symmetry = NameOf<typeof symmetries>;

const text = messages('map.symmetry', {
  /** Says how the west and east halves of a map are matched. */
  horizontal:
    '{wraps, select, true {West–east is a rotation half way round the world, not a mirror, because the map wraps that way.} other {West–east is a mirror.}}',
  /** Says how the north and south halves of a map are matched. */
  vertical:
    '{wraps, select, true {North–south is a rotation half way round the world, not a mirror, because the map wraps that way.} other {North–south is a mirror.}}',
  /** Says how a map is matched with itself upside down. */
  turn: 'This is a rotation by half a turn about the middle of the map.',
});

/** Says whether each axis is mirrored or rotated (MOD-740). */
export function describeSymmetry(grid: Grid, symmetry: Symmetry): Message[] {
  const horizontal = say(text.horizontal, { wraps: String(wrapsX(grid)) });
  const vertical = say(text.vertical, { wraps: String(wrapsY(grid)) });
  return { none: [], horizontal: [horizontal], vertical: [vertical], quad: [horizontal, vertical], turn: [text.turn] }[
    symmetry
  ];
}

/** Takes a spot's coordinate to its twin's. The middle line of an odd side is its own twin. */
type Fold = (coordinate: number) => number;

const same: Fold = (coordinate) => coordinate;
const mirror =
  (side: number): Fold =>
  (coordinate) =>
    2 * side - coordinate;

function rotation(side: number): Fold {
  const shift = 2 * Math.ceil(side / 2);
  return (coordinate) =>
    coordinate > shift ? coordinate - shift : coordinate <= 2 * (side >> 1) ? coordinate + shift : coordinate;
}

/** Each twin of a spot, as a fold of x and one of y. */
function foldsOf(grid: Grid, symmetry: Symmetry): [Fold, Fold][] {
  const across = (wrapsX(grid) ? rotation : mirror)(grid.width);
  const down = (wrapsY(grid) ? rotation : mirror)(grid.height);
  const folds: Record<Symmetry, [Fold, Fold][]> = {
    none: [],
    horizontal: [[across, same]],
    vertical: [[same, down]],
    quad: [
      [across, same],
      [same, down],
      [across, down],
    ],
    turn: [[mirror(grid.width), mirror(grid.height)]],
  };
  return folds[symmetry];
}

const withTwins = (grid: Grid, symmetry: Symmetry, spot: Point): Point[] => [
  spot,
  ...foldsOf(grid, symmetry).map(([x, y]) => ({ x: x(spot.x), y: y(spot.y) })),
];

/** A tile and then its twins. One that lies on an axis comes again. */
export const tileImages = (grid: Grid, symmetry: Symmetry, tile: number): number[] =>
  withTwins(grid, symmetry, spotOfTile(grid, tile)).map((spot) => tileAtSpot(grid, spot));

/** A tile and then its twins, none of them twice. */
export const tileTwins = (grid: Grid, symmetry: Symmetry, tile: number): number[] => [
  ...new Set(tileImages(grid, symmetry, tile)),
];

/** An edge and then its twins. One that lies on an axis comes again. */
export const edgeTwins = (grid: Grid, symmetry: Symmetry, edge: Edge): Edge[] =>
  withTwins(grid, symmetry, spotOfEdge(grid, edge)).flatMap((spot) => edgeAtSpot(grid, spot) ?? []);

/** The twins of some tiles, as one set for each. */
export function imagesOf(tiles: TileSet, symmetry: Symmetry): TileSet[] {
  const { grid } = tiles;
  const indexes = (fold: Fold, side: number) => Int32Array.from({ length: side }, (_, at) => fold(2 * at + 1) >> 1);
  return foldsOf(grid, symmetry).map(([foldX, foldY]) => {
    const [columns, rows] = [indexes(foldX, grid.width), indexes(foldY, grid.height)];
    const image = new TileSet(grid);
    tiles.forEachSpan((x, y, length) => {
      for (let at = x; at < x + length; at++) image.add(rows[y]! * grid.width + columns[at]!);
    });
    return image;
  });
}

export const withImages = (tiles: TileSet, symmetry: Symmetry): TileSet =>
  imagesOf(tiles, symmetry).reduce((all, image) => all.union(image), tiles);
