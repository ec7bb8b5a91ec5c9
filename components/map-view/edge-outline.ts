import { diagonals, sides, type EdgePiece } from '#schemas/asset-keys.ts';

export type Spot = readonly [x: number, y: number];

/** SVG path data in a picture 64 units wide. Both paths run on past the picture's sides. */
export interface Outline {
  readonly line: string;
  readonly area: string;
}

export interface OutlineStyle {
  /** How far the terrain reaches past its own tiles. */
  readonly reach?: number;
  readonly wobble?: number;
  readonly seed?: number;
}

/** For the northern or north-eastern piece: a cubic curve with the terrain on its right, and the way back round. */
const shapes = {
  edge: {
    curve: [0, 32, 21, 32, 43, 32, 64, 32],
    back: [
      [80, 80],
      [-16, 80],
    ],
  },
  corner: { curve: [0, 32, 13, 32, 32, 51, 32, 64], back: [[-16, 80]] },
  inner: {
    curve: [32, 0, 32, 11, 53, 32, 64, 32],
    back: [
      [80, 80],
      [-16, 80],
      [-16, -16],
    ],
  },
} satisfies Record<string, { curve: number[]; back: Spot[] }>;

const steps = 24;

function along(curve: readonly number[], t: number): Spot {
  const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
  const mix = (axis: number) => weights.reduce((sum, weight, index) => sum + weight * curve[2 * index + axis]!, 0);
  return [mix(0), mix(1)];
}

/** Turns a spot clockwise about the middle of the picture. */
export const turned = ([x, y]: Spot, quarters: number): Spot => (quarters ? turned([64 - y, x], quarters - 1) : [x, y]);

export const pathThrough = (spots: readonly Spot[]): string =>
  `M${spots.map(([x, y]) => `${+x.toFixed(2)} ${+y.toFixed(2)}`).join('L')}`;

/** The wobble dies away at both ends, so any two pieces with the same reach join smoothly. */
export function edgeOutline(piece: EdgePiece, { reach = 0, wobble = 3, seed = 0 }: OutlineStyle = {}): Outline {
  const [shape, facing] = piece.split('_') as [keyof typeof shapes, string];
  const quarters = [...sides, ...diagonals].findIndex((name) => name === facing) % 4;
  const { curve, back } = shapes[shape];
  const phase = seed * 2.4 + quarters * 1.7;
  const spots: Spot[] = [];
  for (let step = 0; step <= steps; step++) {
    const t = step / steps;
    const [[x, y], behind, ahead] = [along(curve, t), along(curve, t - 0.001), along(curve, t + 0.001)];
    const length = Math.hypot(ahead[0] - behind[0], ahead[1] - behind[1]);
    const [dx, dy] = [(ahead[0] - behind[0]) / length, (ahead[1] - behind[1]) / length];
    const wave = Math.sin(t * 5 + phase) + 0.45 * Math.sin(t * 13 + phase * 2.3);
    const out = reach + wobble * (shape === 'edge' ? 1 : 0.6) * wave * Math.sin(Math.PI * t) ** 2;
    const spot: Spot = [x + dy * out, y - dx * out];
    if (step === 0) spots.push([spot[0] - 16 * dx, spot[1] - 16 * dy]);
    spots.push(spot);
    if (step === steps) spots.push([spot[0] + 16 * dx, spot[1] + 16 * dy]);
  }
  const path = (through: Spot[]) => pathThrough(through.map((spot) => turned(spot, quarters)));
  return { line: path(spots), area: `${path([...spots, ...back])}Z` };
}
