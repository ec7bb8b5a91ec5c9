import { interpolateRgb, randomLcg, rgb } from 'd3';

/** Drawings by asset key. A drawing is the inside of an SVG picture that is 64 units square. */
export type Drawings = Record<string, string>;

export const ink = '#22262e';
export const steel = '#5b6572';
export const paleSteel = '#c3cad2';
export const glass = '#d6f0fa';
export const skin = '#f2c69b';
export const timber = '#9a6b3f';
export const gold = '#ffd24a';
export const flame = '#ff8a2b';
export const white = '#ffffff';

/** Paints that take a seat's colours: the main ones its background, and the trim its foreground. */
export const main = '@main';
export const mainLit = '@lit';
export const mainShade = '@shade';
export const trim = '@trim';
const seatPaints: Readonly<Record<string, { grey: string; mask: string }>> = {
  [main]: { grey: '#808080', mask: '#00ff00' },
  [mainLit]: { grey: '#a6a6a6', mask: '#00ff00' },
  [mainShade]: { grey: '#5c5c5c', mask: '#00ff00' },
  [trim]: { grey: '#808080', mask: '#ff0000' },
};
const anyPaint = /#[0-9a-f]{6}|@[a-z]+/g;

function svgFile(drawing: string): string {
  const rounded = drawing.replace(/\d+\.\d{3,}(e-\d+)?/g, (number) => String(+Number(number).toFixed(2)));
  const style = 'stroke-linejoin="round" stroke-linecap="round" stroke-width="0"';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" ${style}>${rounded}</svg>\n`;
}

/** A drawing's SVG file and, if it uses a seat's paints, its tint mask's. */
export function filesOf(drawing: string): { picture: string; mask?: string } {
  const picture = svgFile(drawing.replace(anyPaint, (paint) => seatPaints[paint]?.grey ?? paint));
  if (!drawing.includes('@')) return { picture };
  return { picture, mask: svgFile(drawing.replace(anyPaint, (paint) => seatPaints[paint]?.mask ?? '#000000')) };
}

const faded = (opacity: number) => (opacity < 1 ? ` opacity="${opacity}"` : '');

export const fill = (path: string, paint: string, opacity = 1) =>
  `<path d="${path}" fill="${paint}"${faded(opacity)}/>`;

export const stroke = (path: string, paint: string, width: number, opacity = 1) =>
  `<path d="${path}" fill="none" stroke="${paint}" stroke-width="${width}"${faded(opacity)}/>`;

/** A filled shape with an outline. */
export const shape = (path: string, paint: string, width = 2, outline = ink) =>
  `<path d="${path}" fill="${paint}" stroke="${outline}" stroke-width="${width}"/>`;

/** A thick line with an outline. */
export const rod = (path: string, paint: string, width: number) =>
  stroke(path, ink, width + 3) + stroke(path, paint, width);

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

export function box(x: number, y: number, width: number, height: number, radius = 0): string {
  if (radius === 0) return `M${x} ${y}h${width}v${height}h${-width}Z`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const arc = (dx: number, dy: number) => `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  return `M${x + radius} ${y}h${across}${arc(1, 1)}v${down}${arc(-1, 1)}h${-across}${arc(-1, -1)}v${-down}${arc(1, -1)}Z`;
}

export function star(x: number, y: number, outer: number, inner: number, points = 5): string {
  const spots = Array.from({ length: 2 * points }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / points, index % 2 ? inner : outer];
    return `${x + radius * Math.sin(angle)} ${y - radius * Math.cos(angle)}`;
  });
  return `M${spots.join('L')}Z`;
}

export const placed = (x: number, y: number, scale: number, ...parts: string[]) =>
  `<g transform="translate(${x} ${y}) scale(${scale})">${parts.join('')}</g>`;

export const rotated = (degrees: number, ...parts: string[]) =>
  `<g transform="rotate(${degrees} 32 32)">${parts.join('')}</g>`;

/** Puts a white rim round a drawing, so that it stands out on any ground in any seat's colours. */
export function rimmed(...parts: string[]): string {
  const drawing = parts.join('');
  const rim = drawing
    .replace(anyPaint, white)
    .replace(/stroke-width="([\d.]+)"/g, (_, width: string) => `stroke-width="${Number(width) + 3}"`);
  return rim + drawing;
}

export const mixed = (from: string, to: string, share: number) => rgb(interpolateRgb(from, to)(share)).formatHex();

/** Gives numbers in a range, the same ones for the same key. */
export type Dice = (least: number, most: number) => number;

export function diceFor(key: string): Dice {
  const next = randomLcg([...key].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x9e3779b1), 7));
  return (least, most) => least + next() * (most - least);
}
