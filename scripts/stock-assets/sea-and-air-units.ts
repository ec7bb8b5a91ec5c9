import {
  box,
  fill,
  flame,
  glass,
  gold,
  main,
  mainLit,
  mainShade,
  oval,
  paleSteel,
  rod,
  rotated,
  shape,
  steel,
  stroke,
  timber,
  trim,
  white,
} from './draw.ts';

const wake = (from: number, crests: number, y = 54) =>
  rod(`M${from} ${y}q4.5 3 9 0${'t9 0'.repeat(crests - 1)}`, '#8fd8f0', 2);
const funnel = (x: number, top: number) =>
  shape(`M${x} ${top}h7l1.5 ${40 - top}h-7Z`, main) + shape(`M${x} ${top}h7l0.4 5h-7Z`, trim);

/** `facing` is 1 for a gun that points at the bow, and -1 for the stern. */
const turret = (x: number, y: number, facing: number) =>
  rod(`M${x} ${y - 4}l${facing * 11} -4`, steel, 2) + shape(`M${x - 5.5} ${y}v-3q0 -4.5 5.5 -4.5t5.5 4.5v3Z`, mainLit);

const roundels = (x: number, y: number) => fill(oval(32 - x, y, 3.4) + oval(32 + x, y, 3.4), trim);

export const seaAndAirUnits: Record<string, string[]> = {
  ferry: [
    shape(box(8, 14, 6, 9), trim),
    shape(box(5, 22, 14, 18, 1), white),
    fill(box(8, 26, 8, 4), steel),
    shape(box(22, 29, 13, 11), timber),
    shape(box(35, 29, 13, 11), '#d9b26a'),
    shape(box(28, 18, 13, 11), main),
    rod('M53 42l6 -14', mainShade, 3),
    shape('M3 39H57l-4 15H7Z', main),
    fill(box(7, 43, 46, 3.6), trim),
    wake(5, 6),
  ],
  cutter: [
    rod('M29 40V6', timber, 1.4),
    shape('M26 7Q12 20 9 37H26Z', main),
    fill('M16.5 22H25v6H13.5Z', trim),
    shape('M33 11Q47 22 51 37H33Z', white),
    shape('M8 42H57q-4 10 -13 12H14Z', main),
    fill(box(13, 44.5, 36, 3), trim),
    wake(10, 5),
  ],
  destroyer: [
    rod('M38 30V13M34 18h8', paleSteel, 1.2),
    funnel(11, 26),
    funnel(22, 24),
    shape('M33 42V28h10l2 14Z', paleSteel),
    fill(box(36, 31, 6.5, 3), steel),
    turret(50, 41, 0.8),
    shape('M3 43H34l28 -4q-4 10 -10 15H7Z', main),
    fill('M40 44.5l15 -2l-2.5 4.5h-12.5Z', trim),
    wake(5, 6),
  ],
  submarine: [
    rod('M33 24V12h5', paleSteel, 1.8),
    shape('M4 30l10 7v10l-10 7Z', mainShade),
    shape('M23 36l3 -14h14l2 14Z', main),
    fill(box(27, 25.5, 12, 4), trim),
    shape('M7 42q8 -9 22 -9H48a13 9.5 0 0 1 0 19H29q-14 0 -22 -10Z', main),
    stroke('M24 37H50', mainLit, 2),
    fill(oval(28, 44, 2.6) + oval(38, 44, 2.6) + oval(48, 44, 2.6), trim),
  ],
  battleship: [
    rod('M33 14V5', paleSteel, 1.2),
    funnel(20, 19),
    shape('M28 40V13h10v8h3v19Z', paleSteel),
    shape(box(26, 11, 14, 6, 1), main),
    fill(box(31, 24, 8, 3), steel),
    turret(44, 31, 1),
    turret(49, 39, 1),
    turret(14, 39, -1),
    shape('M2 38H62q-2 11 -9 17H9q-6 -7 -7 -17Z', main),
    fill('M5 42H59l-2 4.5H6.5Z', trim),
    wake(5, 6, 55),
  ],
  carrier: [
    rod('M44 16V8', paleSteel, 1.2),
    shape('M37 28V15h13v13Z', main),
    fill(box(39.5, 18, 8, 3.6), trim),
    shape('M7 40H58l-7 14H11Z', main),
    fill(box(14, 45, 36, 3.4), trim),
    shape('M8 25H57l5 16H2Z', steel),
    stroke('M36 33h6M48 33h7', white, 2),
    shape('M9 29l4 3h5l-1 -6h3l5 6h5v3h-5l-5 5h-3l1 -5h-9Z', mainLit, 1.3),
    wake(5, 6),
  ],
  fighters: [
    rotated(
      45,
      shape('M32 16L56 41v5L32 39L8 46v-5Z', main),
      roundels(14.5, 37.5),
      shape('M32 47l11 10v3l-11 -2l-11 2v-3Z', mainShade),
      shape('M32 0q6 9 5.5 24l-2.5 33h-6l-2.5 -33q-0.5 -15 5.5 -24Z', mainLit),
      shape(oval(32, 20, 2.8, 6.5), glass, 1.4),
    ),
  ],
  bombers: [
    ...[11, 20.5, 43.5, 53].map((x) => shape(box(x - 2.8, Math.abs(x - 32) > 15 ? 17 : 14, 5.6, 14, 2.8), steel, 1.6)),
    shape('M32 20L58 25a4 5 0 0 1 0 10L32 38L6 35a4 5 0 0 1 0 -10Z', main),
    roundels(19, 30),
    shape(box(18, 51, 28, 7, 3.5), main),
    shape('M32 4q6.5 1 6.5 14L35 58h-6L25.5 18q0 -13 6.5 -14Z', mainLit),
    shape('M28.5 14q3.5 -8 7 0Z', glass, 1.4),
    fill(box(28.6, 42, 6.8, 4), trim),
  ],
  rocket: [
    rotated(
      40,
      shape('M27 50q-2 9 5 17q7 -8 5 -17Z', flame),
      fill('M30 51q-1 5 2 9q3 -4 2 -9Z', gold),
      shape('M25 34l-8 11v9l9 -5h12l9 5v-9l-8 -11Z', mainShade),
      shape('M32 -2q12 16 6.5 52h-13q-5.5 -36 6.5 -52Z', main),
      shape('M32 -2q5.5 7.5 7.2 18h-14.4q1.7 -10.5 7.2 -18Z', trim),
      fill(box(25.4, 33, 13.2, 4.5), trim),
    ),
  ],
};
