import {
  box,
  fill,
  glass,
  gold,
  ink,
  main,
  mainLit,
  mainShade,
  oval,
  paleSteel,
  placed,
  rod,
  shape,
  skin,
  steel,
  stroke,
  timber,
  trim,
  white,
} from './draw.ts';

// Units face right. Each has one large feature that no other has, which is what is left of it at 24 px.

const legs = rod('M25 45L19 56M31 45L36 56', mainShade, 6) + rod('M17 57.5h4M35 57.5h6', steel, 2.5);
const torso = shape(box(18, 28, 20, 20, 6), main) + fill(box(19, 40, 18, 3.6), trim);
const head = shape(oval(29, 21, 8.5), skin) + fill(oval(33.5, 22.5, 1.3, 1.6), ink);
const helmet =
  shape('M17 20a12 13 0 0 1 23.5 -3l2 3Z', main) +
  fill('M19 15h20l0.8 3.6h-21.6Z', trim) +
  stroke('M23 11.5q2 -2 5 -2.3', mainLit, 2);
const hand = (x: number, y: number) => shape(oval(x, y, 2.8), skin, 1.6);
const rifle = rod('M42 33H60', paleSteel, 2) + shape('M22 32H48v4.5H33l-10 4Z', timber);
const wheel = (x: number, y: number, radius: number) =>
  shape(oval(x, y, radius), '#3a3f48') + fill(oval(x, y, radius * 0.45), paleSteel);
const sandbags = (y: number, ...xs: number[]) => xs.map((x) => shape(box(x, y, 16, 8, 4), '#d9c08a')).join('');

export const landUnits: Record<string, string[]> = {
  rifles: [
    shape(box(11, 29, 10, 14, 3), mainShade),
    legs,
    torso,
    head,
    helmet,
    rifle,
    rod('M25 33l6 6l9 -2', mainLit, 3.5),
    hand(42, 37),
  ],
  militia: [
    rod('M50 50V16', timber, 2.2),
    rod('M44.5 5v6a5.5 5.5 0 0 0 11 0v-6M50 5v11', paleSteel, 1.6),
    torso,
    head,
    shape('M21 16l2 -9h12l2 9Z', main),
    rod('M13 17H44', main, 2.6),
    shape('M21 28h16l-7 9Z', trim, 1.6),
    rod('M36 35h11', main, 4),
    hand(50, 35),
    sandbags(52, 6, 23, 40),
    sandbags(44, 14, 31),
  ],
  scouts: [
    rod('M11 36V8', paleSteel, 1),
    shape('M11 7l15 5l-15 5Z', trim),
    placed(7, 10, 0.75, torso, head, helmet),
    shape(box(31, 24, 10, 5, 1.5), steel, 1.6),
    rod('M46 37l-2.5 -10', glass, 1.6),
    shape('M5 35h14l3 4h15l3 -4h14l5 5v9h-54Z', main),
    fill(box(24, 42, 14, 4), trim),
    fill(oval(55.5, 41, 1.8), gold),
    wheel(16, 51, 7.5),
    wheel(47, 51, 7.5),
  ],
  pioneers: [
    legs,
    torso,
    stroke('M24 30v10M32 30v10', trim, 2.6),
    head,
    shape('M19 17a10 11 0 0 1 20 0h4v3h-26v-3Z', gold),
    rod('M37 49L51 14', timber, 3),
    shape('M39 7q15 -2 22 16q-10 -10 -22 -16Z', paleSteel),
    shape(box(47.5, 9.5, 7, 7, 2), steel, 1.6),
    rod('M27 34l5 6l8 -1', mainLit, 3.5),
    hand(41.5, 38),
  ],
  magistrate: [
    shape('M19 28h14l8 30h-31Z', main),
    fill('M23.5 29h5l2.5 28h-10Z', trim),
    shape('M15 30q-3 -20 11 -21q11 0 10 12Z', white),
    placed(-2, 0, 1, head),
    shape('M17 15l1 -9h17l1 9Z', mainShade),
    rod('M49 58V9M40 14H58', gold, 1.8),
    stroke('M41 15l-3.5 9M41 15l3.5 9M57 15l-3.5 9M57 15l3.5 9', ink, 1.2),
    shape('M36.5 24h9a4.5 4.5 0 0 1 -9 0ZM52 24h9a4.5 4.5 0 0 1 -9 0Z', gold, 1.6),
    rod('M32 35l5 5h9', mainLit, 4),
    hand(49, 40),
  ],
  marines: [
    torso,
    head,
    shape('M17 19q-3 -11 12 -11q11 0 10 8Z', trim),
    `<g transform="rotate(-28 34 36)">${rifle}</g>`,
    hand(41, 33),
    shape('M9 43H46q6 0 9 -5q6 0 5 7q-2 11 -14 11H9a6.5 6.5 0 0 1 0 -13Z', main),
    stroke('M10 48q5 4 10 0q5 4 10 0q5 4 10 0q5 4 10 -1', trim, 2),
    rod('M5 57.5q4.5 3 9 0t9 0t9 0t9 0t9 0t8 0', '#8fd8f0', 2),
  ],
  paratroops: [
    stroke('M7 25L28 43M23 25L30 41M41 25L34 41M57 25L36 43', ink, 1.4),
    shape('M5 26C5 -3 59 -3 59 26q-9 -5 -18 0q-9 -5 -18 0q-9 -5 -18 0Z', main),
    shape('M23 26q0 -17 9 -21.7q9 4.7 9 21.7q-9 -5 -18 0Z', trim),
    placed(16.5, 27, 0.56, legs, torso, head, helmet),
  ],
  tanks: [
    rod('M40 24H58', steel, 3.4),
    shape(box(55, 20.5, 6, 7, 1.5), steel),
    shape(box(21, 12, 11, 5, 2), mainShade),
    shape('M12 33l2 -12q1 -5 7 -5h13q8 0 9 17Z', main),
    fill(oval(27, 24.5, 4.4), trim),
    shape('M4 42l4 -10h42l9 10Z', main),
    stroke('M11 35.5h37', mainLit, 2),
    shape(box(4, 41, 55, 15, 7.5), '#3a3f48'),
    ...[12, 25, 38, 51].map((x) => shape(oval(x, 48.5, 4.4), mainShade, 1.2, paleSteel)),
  ],
  howitzers: [
    rod('M30 44L6 56', mainShade, 5),
    rod('M30 32L55 11', steel, 5),
    rod('M53.5 12.5l2 -1.7', trim, 7),
    rod('M17 41L38 24', main, 10),
    shape('M30 19l6 -3l11 27l-7 3Z', mainLit),
    shape(oval(31, 46, 12.5), '#3a3f48'),
    shape(oval(31, 46, 8), main, 1.2),
    fill(oval(31, 46, 3.6), trim),
  ],
  flak_battery: [
    rod('M25 34L37 6M36 37L48 9', steel, 2.8),
    rod('M35.5 9.5l1.3 -3M46.5 12.5l1.3 -3', trim, 4.4),
    rod('M21 50L7 57M43 50L57 57', mainShade, 4),
    shape(box(18, 46, 28, 9, 2), mainShade),
    shape('M12 47v-9q0 -13 14 -13l21 8l3 14Z', main),
    fill('M13.2 39h34l1 4.5h-35Z', trim),
    stroke('M17 34q2 -5 8 -5', mainLit, 2),
  ],
  supply_column: [
    shape('M4 42V20q0 -7 7 -7h21q7 0 7 7v22Z', mainLit),
    shape(box(14, 21, 15, 13, 1), trim, 1.6),
    stroke('M14 21l15 13M29 21l-15 13', ink, 1.4),
    shape('M39 22h11l5 11l5 2v14h-56v-9h35Z', main),
    shape('M43 26h5l3.5 8h-8.5Z', glass, 1.4),
    wheel(13, 51, 6.5),
    wheel(27, 51, 6.5),
    wheel(50, 51, 6.5),
  ],
};
