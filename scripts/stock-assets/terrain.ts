import { edgeOutline } from '#components/map-view/edge-outline.ts';
import { edgePieces, shoreStem, withVariants, type EdgePiece } from '#schemas/asset-keys.ts';
import { stockTerrainColours as colours } from '#schemas/terrain-colour.ts';
import { box, diceFor, fill, mixed, oval, stroke, white, type Dice, type Drawings } from './draw.ts';
import { hill, peak, pool, reeds, stone, tree } from './scenery.ts';

type Detail = (x: number, y: number, dice: Dice) => string;
type Edge = (piece: EdgePiece, seed: number, colour: string) => string;

interface Look {
  /** A small thing that is scattered over the ground, no more than 10 units from its middle. */
  readonly detail: Detail;
  readonly edge?: Edge;
  readonly top?: (dice: Dice, variant: number) => string;
  readonly between?: (dice: Dice) => string;
}

const tuft = (x: number, y: number, colour: string) =>
  stroke(`M${x} ${y}v-3.5M${x - 2} ${y}l-1.2 -2.5M${x + 2} ${y}l1.2 -2.5`, colour, 1);

const patch = (x: number, y: number, colour: string, opacity: number) =>
  fill(oval(x - 2, y, 8, 3.6) + oval(x + 3, y + 2.5, 6.5, 3), colour, opacity);

const waves =
  (opacity: number): Detail =>
  (x, y, dice) =>
    dice(0, 1) < 0.4 ? stroke(`M${x - 7} ${y}q3.5 2.6 7 -0.6q3.5 3.2 7 0.6`, white, 1.2, opacity) : '';

const meadow: Detail = (x, y, dice) => {
  const roll = dice(0, 1);
  if (roll < 0.3) return patch(x, y, '#b4cf74', 0.55);
  if (roll < 0.4) return fill(oval(x, y, 1) + oval(x + 4, y + 2, 1) + oval(x - 2, y + 4, 1), '#f7f0b8');
  return roll < 0.8 ? tuft(x, y, '#7da34b') : '';
};

const dune: Detail = (x, y, dice) =>
  dice(0, 1) < 0.6
    ? fill(`M${x - 10} ${y + 2}q8 -8 12 -5.5q3 4 8 6.5q-6 1 -9.5 -3.5q-4 -1 -10.5 2.5Z`, '#cfae68') +
      stroke(`M${x - 9} ${y + 0.5}q7 -7 11 -4.5`, '#f6e6b6', 1.2)
    : fill(oval(x, y, 0.8) + oval(x + 4, y + 2, 0.7), '#c4a25f');

const frost: Detail = (x, y, dice) => {
  const roll = dice(0, 1);
  if (roll < 0.4) return patch(x, y, '#e9eee8', 0.8);
  return roll < 0.6 ? stone(x, y, 0.8) : tuft(x, y, '#8b8f6c');
};

const crack: Detail = (x, y, dice) =>
  dice(0, 1) < 0.5
    ? stroke(`M${x - 8} ${y + dice(-3, 3)}L${x - 2} ${y - 1}l3 3l7 -3M${x + 1} ${y + 2}l-1 4`, '#b1cfdf', 1)
    : patch(x, y, '#d3e5ee', 0.7);

const band = (piece: EdgePiece, seed: number, reach: number, colour: string, opacity = 1) =>
  fill(edgeOutline(piece, { reach, seed }).area, colour, opacity);

const landEdge: Edge = (piece, seed, colour) => band(piece, seed, 2.5, colour, 0.45) + band(piece, seed, 0, colour);

const waterEdge: Edge = (piece, seed, colour) =>
  [13, 9, 5, 1, -3, -7].map((reach, index) => band(piece, seed, reach, colour, 1 / (6 - index))).join('');

/** Reaches over the beach, so that it meets the water with a bank of its own. */
const bankedEdge =
  (bank: string): Edge =>
  (piece, seed, colour) =>
    band(piece, seed, 6.2, bank) + band(piece, seed, 4, colour);

// prettier-ignore
const grove = [[22, 28], [42, 28], [12, 43], [32, 43], [52, 43], [22, 58], [42, 58]] as const;

/** For each variant, the foot, the half width and the height of each hill, from the back to the front. */
// prettier-ignore
const ranges: readonly (readonly [number, number, number, number])[][] = [
  [[24, 30, 20, 14], [38, 49, 23, 17]],
  [[41, 28, 17, 12], [24, 42, 21, 16], [42, 55, 16, 10]],
  [[33, 38, 27, 21], [22, 53, 16, 10]],
  [[20, 31, 16, 11], [43, 38, 19, 15], [28, 54, 21, 13]],
];

const looks: Record<keyof typeof colours, Look> = {
  plains: { detail: meadow },
  desert: { detail: dune },
  tundra: { detail: frost },
  woods: {
    detail: (x, y) => patch(x, y, '#3f7743', 0.6),
    top: (dice) => grove.map(([x, y]) => (dice(0, 1) < 0.93 ? tree(x, y, dice) : '')).join(''),
    between: (dice) => tree(32, 42, dice),
  },
  hills: {
    detail: (x, y) => tuft(x, y, '#958f50'),
    top: (_, variant) => ranges[variant]!.map((mound) => hill(...mound)).join(''),
    between: (dice) => hill(dice(29, 35), 38, 15, dice(10, 13)),
  },
  mountains: {
    detail: (x, y, dice) => (dice(0, 1) < 0.4 ? stone(x, y, 0.7) : ''),
    top: (dice, variant) => {
      const side = variant % 2 ? -1 : 1;
      const [behind, tallest] = [
        peak(32 + side * 13, 42, 17, dice(24, 30), dice),
        peak(32 - side * 3, 53, 27, dice(42, 50), dice),
      ];
      return behind + tallest + peak(32 + side * 15, 58, 13, dice(13, 18), dice);
    },
    between: (dice) => peak(32, 48, 23, dice(33, 42), dice),
  },
  marsh: {
    detail: (x, y) => patch(x, y, '#5f8b6b', 0.7),
    edge: bankedEdge('#7fa070'),
    top: (dice) => {
      const [upper, lower] = [dice(20, 42), dice(22, 42)];
      return (
        pool(upper, 21, dice(9, 13)) +
        reeds(upper + 11, 24) +
        pool(lower, 44, dice(11, 15)) +
        reeds(lower - 12, 46) +
        reeds(lower + 9, 52)
      );
    },
    between: (dice) => pool(32, 33, dice(7, 11)) + reeds(dice(22, 40), 35),
  },
  icefield: { detail: crack, edge: bankedEdge('#b5d5e4') },
  shallows: { detail: waves(0.35), edge: waterEdge },
  sea: { detail: waves(0.24), edge: waterEdge },
  ocean: { detail: waves(0.15), edge: waterEdge },
};

/** Details keep to the quarters of the tile, since an edge may replace any one quarter. */
function ground(colour: string, detail: Detail, dice: Dice): string {
  const quarters = [0, 1, 2, 3].map((index) =>
    detail((index % 2) * 32 + dice(11, 21), (index >> 1) * 32 + dice(8, 24), dice),
  );
  return fill(box(0, 0, 64, 64), colour) + quarters.join('');
}

const shore = (piece: EdgePiece, seed: number) =>
  band(piece, seed, 14, '#a9e6e2', 0.25) +
  band(piece, seed, 10.5, '#a9e6e2', 0.45) +
  band(piece, seed, 7.6, white, 0.85) +
  band(piece, seed, 6, mixed(colours.desert, '#8a7040', 0.3)) +
  band(piece, seed, 4.8, '#f0dfa8');

export function terrainDrawings(): Drawings {
  const drawings: Drawings = {};
  const add = (key: string, count: number, draw: (dice: Dice, variant: number) => string) => {
    withVariants(key)
      .slice(0, count)
      .forEach((name, variant) => (drawings[name] = draw(diceFor(name), variant)));
  };
  const addEdges = (stem: string, draw: (piece: EdgePiece, seed: number) => string) => {
    for (const piece of edgePieces)
      add(`${stem}.${piece}`, piece.startsWith('edge') ? 2 : 1, (_, seed) => draw(piece, seed));
  };
  for (const [id, colour] of Object.entries(colours)) {
    const { detail, edge = landEdge, top, between } = looks[id as keyof typeof colours];
    add(`${id}.base`, top ? 2 : 4, (dice) => ground(colour, detail, dice));
    addEdges(id, (piece, seed) => edge(piece, seed, colour));
    if (top) add(`${id}.top`, 4, top);
    if (between) add(`${id}.between`, 3, between);
  }
  addEdges(shoreStem, shore);
  return drawings;
}
