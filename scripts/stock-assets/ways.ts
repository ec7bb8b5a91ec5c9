import { diagonals, riverKey, sides, withVariants } from '#schemas/asset-keys.ts';
import { stockTerrainColours } from '#schemas/terrain-colour.ts';
import { box, fill, ink, oval, rotated, shape, stroke, white, type Drawings } from './draw.ts';

const water = '#5fb4d6';
const bank = '#3b7590';
const track = '#dcc08a';
const verge = '#8d7046';
const masonry = '#d5cdbd';

/** Each course is drawn from the north, and turned into place. */
const courses = {
  arm: 'M32 -4V3C32 12 27 14 28 21S32 28 32 32',
  straight: 'M32 -4V2C32 12 26 14 26.5 22S37.5 34 37.5 42S32 52 32 62V68',
  bend: 'M32 -4V3C32 12 29 20 35 27S52 32 61 32H68',
};

/** Variants of the straight course, so that a long river does not repeat itself. */
const meanders = ['M32 -4V2C32 14 37 20 37 32S32 50 32 62V68', 'M32 -4V2C32 12 28 16 28 27S32 50 32 62V68'];

function river(arms: number, straight = courses.straight): string {
  const turns = [0, 1, 2, 3].filter((side) => arms & (1 << side));
  const [first = 0, second = 0] = turns;
  let parts = turns.map((side) => ({ course: courses.arm, side }));
  if (turns.length === 2 && second - first === 2) parts = [{ course: straight, side: first }];
  else if (turns.length === 2) parts = [{ course: courses.bend, side: second - first === 1 ? first : second }];
  const pass = (paint: string, width: number) =>
    parts.map(({ course, side }) => rotated(90 * side, stroke(course, paint, width))).join('');
  return pass(bank, 9) + pass(water, 6.4) + pass('#8fd2e6', 1.8);
}

const mouth = [
  fill('M29.8 29.8Q36 25 38 17Q47 17 47 26Q39 28 34.2 34.2Z', stockTerrainColours.shallows),
  fill(oval(32, 32, 3.2), water),
];

const ford = [
  fill(oval(32, 32, 13, 8), '#e8d7a2', 0.9),
  fill(box(28, 24, 8, 16), '#a5dbe4', 0.9),
  ...[23, 29, 35, 41].map((x, index) => shape(oval(x, 31 + (index % 2) * 2, 2.6, 3), masonry, 1, '#5d5a52')),
];

const bridge = [
  fill(box(21, 34, 22, 8, 2), ink, 0.28),
  fill(box(19, 26, 26, 12), '#e6d6ae'),
  shape('M18 24q14 -3 28 0v3.4q-14 -2.4 -28 0Z', masonry, 1.3, '#4d4840'),
  shape('M18 40q14 3 28 0v-3.4q-14 2.4 -28 0Z', masonry, 1.3, '#4d4840'),
];

/** The verge starts clear of the hub, where it would cross the other spokes. */
const spoke = fill(box(28, -20, 8, 49.2), verge) + fill(box(29.2, -20, 5.6, 52), track);
const joint = fill(box(28, 24, 8, 16), verge) + fill(box(29.2, 23, 5.6, 18), track);

const bastions = 'M8 8L22 12V16H42V12L56 8L52 22H48V42H52L56 56L42 52V48H22V52L8 56L12 42H16V22H12Z';
const fort = [
  `<g transform="translate(1.5 2.5)">${fill(bastions, ink, 0.3)}</g>`,
  shape(bastions, masonry, 1.8, '#453f3e'),
  shape(box(21, 21, 22, 22, 2), '#a8916a', 1.3, '#6a6258'),
  shape(box(27, 27, 10, 10, 1), '#8b5e48', 1.3, '#453f3e'),
  stroke('M13 13l5 5M51 13l-5 5M13 51l5 -5M51 51l-5 -5', '#948a7c', 1.4),
];

const airfield = [
  rotated(40, shape(box(12, 28.5, 40, 7, 1), '#8a9099', 1.3, '#3f444c')),
  rotated(
    -28,
    shape(box(4, 26, 56, 12, 1.5), '#646b76', 1.4, '#33373e'),
    stroke('M17 32h5M29.5 32h5M42 32h5', white, 1.4),
    stroke('M7.5 29h4M7.5 32h4M7.5 35h4M52.5 29h4M52.5 32h4M52.5 35h4', white, 1),
  ),
  shape('M21 58v-5a8 6.5 0 0 1 16 0v5Z', '#d9dde2', 1.4, '#33373e'),
  fill('M25.5 57.5v-4a3.5 3 0 0 1 7 0v4Z', '#4a505a'),
];

/** Rivers, their crossings, roads and installations. */
export function wayDrawings(): Drawings {
  const drawings: Drawings = {
    'ford.ew': ford.join(''),
    'ford.ns': rotated(90, ...ford),
    'bridge.ew': bridge.join(''),
    'bridge.ns': rotated(90, ...bridge),
    'road.hub': shape(oval(32, 32, 3.7), track, 1.2, verge),
    'road.joint_ne': rotated(45, joint),
    'road.joint_nw': rotated(-45, joint),
    'installation.fort': fort.join(''),
    'installation.airfield': airfield.join(''),
  };
  for (let arms = 1; arms < 16; arms++) drawings[riverKey(arms)] = river(arms);
  for (const arms of [0b0101, 0b1010]) {
    meanders.forEach((course, index) => (drawings[withVariants(riverKey(arms))[index + 1]!] = river(arms, course)));
  }
  sides.forEach((side, index) => (drawings[`road.${side}`] = rotated(90 * index, spoke)));
  diagonals.forEach((diagonal, index) => {
    drawings[`road.${diagonal}`] = rotated(90 * index + 45, spoke);
    drawings[`river.mouth_${diagonal}`] = rotated(90 * index, ...mouth);
  });
  return drawings;
}
