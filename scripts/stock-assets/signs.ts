import type { MarkerName } from '#schemas/asset-keys.ts';
import type { UnitClass } from '#schemas/unit-vocabulary.ts';
import {
  box,
  fill,
  flame,
  gold,
  ink,
  main,
  oval,
  paleSteel,
  rod,
  shape,
  star,
  stroke,
  timber,
  trim,
  white,
} from './draw.ts';

const alarm = '#e23b2e';
const bold = (path: string, paint: string) => shape(path, paint, 4);
const disc = (paint: string) => bold(oval(32, 32, 27), paint);
const shield = 'M32 5l23 7v19q0 19 -23 28q-23 -9 -23 -28v-19Z';

/** Most are shown at a third of a tile, so their lines are heavy. */
export const markers: Record<MarkerName, string[]> = {
  landmark: [bold(star(32, 34, 29, 14), gold)],
  capital: [bold('M32 4L60 32L32 60L4 32Z', white), fill('M32 19L45 32L32 45L19 32Z', ink)],
  seat: [bold('M10 53L5 15l16 13L32 9l11 19l16 -13l-5 38Z', gold), fill(box(13, 41, 38, 8), main)],
  start: [rod('M15 58V7', paleSteel, 3), bold('M17 8H57l-9 14l9 14H17Z', main), fill(oval(32, 22, 6.5), trim)],
  target: [rod(oval(32, 32, 21), alarm, 3.5), rod('M32 5v14M32 45v14M5 32h14M45 32h14', alarm, 3.5)],
  battle: [shape(star(32, 32, 29, 16, 9), flame, 3), fill(star(32, 32, 17, 9, 7), gold), fill(oval(32, 32, 5), white)],
  problem: [bold('M32 6L59 56H5Z', gold), stroke('M32 24v14M32 48v0.1', ink, 6)],
  garrisoned: [bold(shield, main), fill('M32 14l14 4.5v12.5q0 12 -14 19Z', trim)],
  besieged: [disc(alarm), stroke('M19 18L46 45M45 18L18 45M36 46l11 -11M28 46l-11 -11', white, 5.5)],
  unrest: [
    bold('M33 4q3 13 13 20q14 12 5 26q-7 10 -19 10q-22 -2 -21 -21q1 -10 8 -17q1 7 5 8q-1 -16 9 -26Z', flame),
    fill('M32 30q16 16 6 24q-7 4 -13 -1q-6 -9 7 -23Z', gold),
  ],
  entrenched: [
    bold(box(4, 34, 28, 19, 9), '#d9c08a'),
    bold(box(32, 34, 28, 19, 9), '#d9c08a'),
    bold(box(17, 15, 30, 19, 9), '#d9c08a'),
  ],
  veteran: [bold('M9 22L32 6l23 16v13L32 20L9 35Z', gold), bold('M9 45L32 29l23 16v13L32 43L9 58Z', gold)],
  disordered: [disc('#7a4bc4'), stroke('M14 36l9 -14l9 20l9 -20l9 14', white, 6)],
  unsupplied: [disc(white), fill(box(19, 20, 26, 24, 2), timber), stroke('M15 49L49 15', alarm, 8)],
  loaded: [bold(box(8, 10, 48, 44, 3), '#d9b26a'), stroke('M10 12L54 52M54 12L10 52', ink, 4)],
};

const line = (path: string) => stroke(path, trim, 4.5);

const symbols: Record<UnitClass, string> = {
  infantry: line('M17 20L47 44M47 20L17 44'),
  armour: line(box(15, 23, 34, 18, 9)),
  artillery: fill(oval(32, 32, 10), trim),
  support: line('M18 41V25H46V41M32 25V41'),
  fighter: fill('M32 15L48 47L32 39L16 47Z', trim),
  bomber: fill('M32 16l4 9l17 6v6l-18 -2v7l6 5H23l6 -5v-7l-18 2v-6l17 -6Z', trim),
  missile: fill('M32 14q7 8 5 24l7 10H20l7 -10q-2 -16 5 -24Z', trim),
  warship: line('M32 18V46M24 24H40M18 35q3 11 14 11t14 -11'),
  submarine: fill(`${box(12, 30, 40, 13, 6.5)}M27 31V20h10v11Z`, trim),
  transport: fill(`M13 35H51l-7 11H20Z${box(20, 21, 11, 11)}${box(34, 21, 11, 11)}`, trim),
};

export const glyph = (unitClass: UnitClass): string[] => [shape(box(6, 10, 52, 44, 9), main, 2.5), symbols[unitClass]];
