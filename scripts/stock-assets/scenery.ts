import { fill, oval, placed, shape, stroke, white, type Dice } from './draw.ts';

// What stands on the ground. Light comes from the upper left, and (x, y) is the middle of a thing's foot.

const shadow = (x: number, y: number, rx: number, ry: number) => fill(oval(x, y, rx, ry), '#1c2a1c', 0.22);
const leafInk = '#23482f';

const broadleaf = [
  shadow(2, 0, 9, 3),
  shape('M-1.5 0v-7h3v7Z', '#7a5334', 1, leafInk),
  shape('M-6 -5a5.5 5.5 0 0 1 -1.5 -10a7.7 7.7 0 0 1 15 0a5.5 5.5 0 0 1 -1.5 10q-6 2 -12 0Z', '#448f45', 1.2, leafInk),
  fill('M-6 -9a3.5 3.5 0 0 1 -0.3 -5.5a6.3 6.3 0 0 1 10.5 -3.5q1 8 -10.2 9Z', '#72b857'),
];

const conifer = [
  shadow(2, 0, 8, 2.6),
  shape('M-1.3 0v-5h2.6v5Z', '#7a5334', 1, leafInk),
  shape('M0 -24l5 8h-2l4.5 6.5h-2.5l4 6.5h-18l4 -6.5h-2.5l4.5 -6.5h-2Z', '#2c6f45', 1.2, leafInk),
  fill('M0 -22.5v18.8h-7.7l4 -6.4h-2.5l4.5 -6.5h-2Z', '#4a9455'),
];

export const tree = (x: number, y: number, dice: Dice) =>
  placed(x + dice(-2, 2), y + dice(-1.5, 1.5), dice(0.92, 1.1), ...(dice(0, 1) < 0.5 ? conifer : broadleaf));

export function hill(x: number, y: number, half: number, height: number): string {
  const crest = `M${-half} 0C${-half * 0.55} ${-height * 1.33} ${half * 0.4} ${-height * 1.33} ${half} 0`;
  const shade = `M${half * 0.05} ${-height}C${half * 0.45} ${-height * 0.92} ${half * 0.75} ${-height * 0.55} ${half} 0Q${half * 0.6} 3 0 2.5Q${half * 0.55} ${-height * 0.3} ${half * 0.05} ${-height}Z`;
  const gleam = `M${-half * 0.62} ${-height * 0.42}q${half * 0.17} ${-height * 0.33} ${half * 0.4} ${-height * 0.37}`;
  const parts = [fill(`${crest}Q0 5 ${-half} 0Z`, '#cbc47c'), fill(shade, '#958c50'), stroke(gleam, '#e4dfa2', 1.8)];
  return placed(x, y, 1, ...parts, stroke(crest, '#6b6538', 1.3));
}

export function peak(x: number, y: number, half: number, height: number, dice: Dice): string {
  const lean = dice(-0.12, 0.12);
  const at = (across: number, up: number) => `${(across + lean * up) * half} ${-up * height}`;
  const [left, right] = [dice(0.38, 0.52), dice(0.36, 0.5)];
  const rightSide = `${at(0, 1)}L${at(0.3, 0.66)}L${at(0.44, right + 0.08)}L${at(0.6, right)}L${at(1, 0)}`;
  const ridge = `M${at(-1, 0)}L${at(-0.62, left)}L${at(-0.48, left + 0.03)}L${at(-0.3, 0.68)}L${rightSide}`;
  const spine = `L${at(0.2, -0.08)}L${at(0.02, 0.22)}L${at(0.16, 0.42)}L${at(-0.02, 0.66)}`;
  const snow = [
    fill(
      `M${at(0, 1)}L${at(-0.3, 0.68)}L${at(-0.27, 0.56)}L${at(-0.13, 0.65)}L${at(0.06, 0.53)}L${at(-0.02, 0.66)}Z`,
      white,
    ),
    fill(
      `M${at(0, 1)}L${at(0.3, 0.66)}L${at(0.33, 0.54)}L${at(0.18, 0.63)}L${at(0.06, 0.53)}L${at(-0.02, 0.66)}Z`,
      '#c5d3e2',
    ),
  ];
  return placed(
    x,
    y,
    1,
    fill(`${ridge}L${at(0.2, -0.08)}L${at(-0.45, -0.05)}Z`, '#b9ae9d'),
    fill(`M${rightSide}${spine}Z`, '#6f6862'),
    stroke(`M${at(-0.48, left + 0.03)}L${at(-0.36, 0.28)}L${at(-0.45, 0.14)}`, '#948a7c', 1.2),
    ...(height > 32 ? snow : []),
    stroke(ridge, '#453f3e', 1.4),
  );
}

export const reeds = (x: number, y: number) =>
  stroke(`M${x} ${y}v-9M${x - 2} ${y}l-2.5 -7M${x + 2} ${y}l2.5 -7`, '#35603f', 1.2) +
  stroke(`M${x} ${y - 8}v-3M${x + 4.3} ${y - 6.5}l0.8 -2.2`, '#7a4f2c', 2.2);

export const pool = (x: number, y: number, half: number) =>
  shape(oval(x, y, half, half * 0.42), '#72b4b4', 1.3, '#527c66') +
  stroke(`M${x - half * 0.4} ${y}h${half * 0.5}`, '#bfe3dd', 1);

export const stone = (x: number, y: number, scale: number) =>
  placed(
    x,
    y,
    scale,
    shape('M-4 1l1 -3.5l3.5 -1l3.5 2.5v2Z', '#a3a49c', 1, '#6d7068'),
    fill('M-3 0l0.6 -2l2.8 -0.8l0.6 2Z', '#cdcec5'),
  );
