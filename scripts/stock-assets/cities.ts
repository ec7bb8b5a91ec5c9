import { cityKey } from '#schemas/asset-keys.ts';
import { defaultCityBands } from '#schemas/asset-pack.ts';
import {
  box,
  fill,
  flame,
  glass,
  gold,
  ink,
  main,
  mainLit,
  mainShade,
  oval,
  placed,
  shape,
  stroke,
  trim,
  white,
  type Drawings,
} from './draw.ts';

// Industry enlarges the works at the back. Integration fills the streets in front of them.

const plaster = '#f6ecd6';
const plasterShade = '#cdbf9f';
const brick = '#b9795a';
const concrete = '#aab0b8';
const pane = '#414c5e';
const built = (path: string, paint: string) => shape(path, paint, 1.3);

const windows = (x: number, y: number, columns: number, rows: number, paint: string) =>
  fill(
    Array.from({ length: columns * rows }, (_, at) =>
      box(x + (at % columns) * 5, y + Math.floor(at / columns) * 5.5, 2.6, 3),
    ).join(''),
    paint,
  );

const house = (x: number, y: number, wall = 7) =>
  placed(
    x,
    y,
    1,
    built(`M-7 0v${-wall}l4 -6l4 6v${wall}Z`, plaster),
    built(box(1, -wall, 7, wall), plasterShade),
    built(`M-3 ${-wall - 6.5}h7.5l4.5 7h-8Z`, main),
    stroke(`M-7.5 ${0.5 - wall}l4.5 -7`, mainShade, 1.6),
    fill(
      box(-4.3, -4.5, 2.6, 4.2) + box(3.3, 2 - wall, 2.4, 2.6) + (wall > 9 ? box(-4.3, 1 - wall, 2.6, 2.8) : ''),
      pane,
    ),
  );

const tent = (x: number, y: number) =>
  placed(x, y, 1, built('M-7 0l7 -10l7 10Z', '#e2d3ae'), fill('M-2 0l2 -5.5l2 5.5Z', pane));

const flag = (x: number, y: number, pole: number) =>
  stroke(`M${x} ${y}v${-pole}`, ink, 1.3) + built(`M${x} ${y - pole}h10l-2.5 3l2.5 3h-10Z`, trim);

const belfry = (x: number, y: number) =>
  flag(x, y - 33, 10) +
  placed(
    x,
    y,
    1,
    built(box(-4.5, -26, 9, 26), plaster),
    built('M-6 -26l6 -10l6 10Z', main),
    shape(oval(0, -21, 2.5), gold, 1),
  );

const chimney = (x: number, top: number) =>
  fill(oval(x + 3, top - 3, 3, 2.3) + oval(x + 7, top - 4.6, 2.6, 2), white, 0.85) +
  built(`M${x - 2} ${top}h4l0.8 ${38 - top}h-5.6Z`, brick) +
  built(box(x - 2.2, top + 2, 4.4, 2.6), trim);

function sawtooth(x: number, y: number, teeth: number, wall: string, light: string): string {
  const roof = `M${x} ${y}${'v-7l10 7'.repeat(teeth)}Z`;
  return (
    built(box(x, y, teeth * 10, 42 - y), wall) +
    built(roof, main) +
    windows(x + 1.4, y + 2.6, teeth * 2, y < 28 ? 2 : 1, light)
  );
}

const works = [
  built(box(26, 33, 20, 9), '#c99b62') + built('M24 33l4 -7h16l4 7Z', main) + built(box(32.5, 35.5, 7, 6.5), '#7a5334'),
  chimney(46, 17) + sawtooth(23, 31, 3, brick, glass),
  chimney(39, 10) + chimney(50, 12) + sawtooth(17, 26, 4, '#8f5d4c', flame),
  chimney(53, 13) +
    chimney(45, 8) +
    built(box(21, 7, 18, 30), concrete) +
    built('M19.5 8l3 -5.5h15l3 5.5Z', mainLit) +
    windows(23.7, 10.5, 3, 3, gold) +
    built(box(6, 17, 13, 25), concrete) +
    built('M5 17a7.5 6.5 0 0 1 15 0Z', main) +
    windows(8.7, 20, 2, 2, gold) +
    sawtooth(20, 27.5, 4, '#6f7884', gold),
];

const rampart =
  built(`M8 50q24 13 48 0v5q-24 13 -48 0Z`, '#d5cdbd') +
  built('M27 62v-9h2.5v1.5h5v-1.5h2.5v9Z', main) +
  fill('M30 61.5v-3a2 2 0 0 1 4 0v3Z', pane);

const streets = [
  flag(15, 46, 15) + tent(24, 52) + tent(41, 53),
  flag(14, 44, 18) + house(22, 52) + house(41, 54),
  flag(12, 40, 19) + house(13, 47, 10) + house(50, 48) + house(24, 55) + house(40, 56, 10),
  belfry(14, 46) + house(51, 48, 12) + house(11, 51) + house(24, 54, 12) + house(39, 55, 10) + rampart,
];

export function cityDrawings(): Drawings {
  const drawings: Drawings = {};
  works.forEach((factory, level) => {
    defaultCityBands.forEach((band, step) => {
      const spread = Math.min(29, 23.5 + 1.5 * (level + step));
      const plaza = oval(32, 46, spread, spread * 0.5);
      const ground = stroke(plaza, ink, 5) + shape(plaza, step === 0 ? '#b9a078' : '#dcd0b4', 3, main);
      drawings[cityKey(level + 1, band.id)] = ground + factory + streets[step];
    });
  });
  return drawings;
}
