import type { Point } from '#engine/map/grid.ts';
import { markerKey, markerNames, type MarkerName } from '#schemas/asset-keys.ts';
import { neutralColours, type SeatColours } from '#schemas/seat-colours.ts';
import type { Art, AtlasFrame } from '../art/art-service.ts';
import type { TintedSprite } from '../art/tinted-sprites.ts';
import type { CityFigure, MarkerFigure, UnitFigure } from './figures.ts';

const citySides = { town: 1, city: 1.15, metropolis: 1.35 };
const badgeSide = 0.36;
/** What a neutral city is taken at, so it looks the same before and after. */
const neutralIntegration = 50;
/** The least side of a marker, in CSS pixels. */
const markerPixels = 24;

/** Fits a picture of any shape into a square about a point. */
function spriteAt(
  frame: AtlasFrame | undefined,
  x: number,
  y: number,
  side: number,
  tint = neutralColours,
  alpha = 1,
): TintedSprite[] {
  if (!frame) return [];
  const scale = side / Math.max(frame.width, frame.height);
  const [width, height] = [frame.width * scale, frame.height * scale];
  return [{ frame, x: x - width / 2, y: y - height / 2, width, height, tint, alpha }];
}

/** A column of small markers down one side of a tile. */
function badges(
  art: Art,
  { x, y }: Point,
  across: number,
  names: readonly MarkerName[],
  tint?: SeatColours,
): TintedSprite[] {
  return names.flatMap((name, index) =>
    spriteAt(art.frame(markerKey(name)), x + across, y + 0.14 + index * 0.3, badgeSide, tint),
  );
}

const withMarkers = (states: readonly string[] = []) => markerNames.filter((name) => states.includes(name));

/** Resolving a key is slow beside drawing it, and most figures look alike. */
function framesBy<Look>(art: Art, resolve: (look: Look) => { key: string }) {
  const frames = new Map<string, AtlasFrame | undefined>();
  return (name: string, look: Look) => {
    if (!frames.has(name)) frames.set(name, art.frame(resolve(look).key));
    return frames.get(name);
  };
}

export function citySprites(art: Art, figures: readonly CityFigure[]): TintedSprite[] {
  const frameOf = framesBy(art, art.rules.city.bind(art.rules));
  return figures.flatMap(({ x, y, city, look }) => {
    const { industry = city.industry, integration = neutralIntegration, states = [] } = look;
    const frame = frameOf(`${industry} ${integration} ${states.join()}`, { industry, integration, states });
    const side = citySides[city.class];
    return spriteAt(frame, x + 0.5, y + 0.5 - (side - 0.85) / 2, side, look.tint);
  });
}

export function unitSprites(art: Art, figures: readonly UnitFigure[], cities: readonly CityFigure[]): TintedSprite[] {
  const frameOf = framesBy(art, art.rules.unit.bind(art.rules));
  const settled = new Set(figures.length > 0 ? cities.map(({ x, y }) => `${x} ${y}`) : []);
  return figures.flatMap(({ x, y, unit }) => {
    const frame = frameOf(`${unit.id} ${unit.states?.join()}`, unit);
    const alpha = (unit.alpha ?? 1) * (unit.states?.includes('submerged') ? 0.7 : 1);
    // In a city a unit stands to one side, so that both can be read.
    if (settled.has(`${x} ${y}`)) return spriteAt(frame, x + 0.7, y + 0.62, 0.66, unit.tint, alpha);
    return spriteAt(frame, x + 0.5, y + 0.48, 0.94, unit.tint, alpha);
  });
}

export function badgeSprites(art: Art, cities: readonly CityFigure[], units: readonly UnitFigure[]): TintedSprite[] {
  const ofCities = cities.flatMap((figure) => {
    const { city, look, isCapital } = figure;
    const ranks = [look.isSeat && 'seat', city.landmark && 'landmark', isCapital && 'capital'].filter(
      (name) => name !== false && name !== undefined,
    );
    return badges(art, figure, -0.02, withMarkers([...ranks, ...(look.states ?? [])]), look.tint);
  });
  return ofCities.concat(
    units.flatMap((figure) => badges(art, figure, 0.9, withMarkers(figure.unit.states), figure.unit.tint)),
  );
}

export function markerSprites(art: Art, figures: readonly MarkerFigure[], zoom: number): TintedSprite[] {
  const side = Math.max(0.8, markerPixels / zoom);
  return figures.flatMap(({ x, y, marker: { name, tint } }) =>
    spriteAt(name && art.frame(markerKey(name)), x + 0.5, y + 0.5, side, tint),
  );
}
