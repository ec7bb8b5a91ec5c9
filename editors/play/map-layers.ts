import type { Aim } from '#authoring/play/aim.ts';
import type { Piece } from '#authoring/play/picture.ts';
import type { MapMarker, MapUnit, Route } from '#components/map-view/types.ts';
import { deltaX, deltaY, distance, pointOf, type Grid, type Point } from '#engine/map/grid.ts';
import type { Cast } from './cast.ts';
import type { Playback } from './playback.ts';

const colours = { plan: '#ffffff', aim: '#ffe27a', attack: '#ff6a5c' };
const arrowGap = 0.35;
const oldSighting = 0.5;
/** How far into its enemy's tile an attacker lunges, and the part of a fight after which its outcome shows. */
const [lunge, decided] = [0.4, 0.5];

const gridOf = ({ sitting }: Cast): Grid => sitting.outline.geography;

function unitOf(cast: Cast, { type, seat, tile, hits, states, lastSeen }: Piece, place?: Point): MapUnit {
  const { class: unitClass, hits: maxHits } = cast.definition(type);
  const alpha = lastSeen === undefined ? undefined : oldSighting;
  return {
    id: type,
    class: unitClass,
    states,
    tint: cast.colours(seat),
    hits,
    maxHits,
    alpha,
    ...(place ?? pointOf(gridOf(cast), tile)),
  };
}

/** The selected units are drawn on top of their stack. */
export function standingUnits(cast: Cast, pieces: readonly Piece[], selected: readonly number[]): MapUnit[] {
  const isRaised = (piece: Piece) => Number(selected.includes(piece.id));
  return pieces.toSorted((a, b) => isRaised(a) - isRaised(b)).map((piece) => unitOf(cast, piece));
}

function between(grid: Grid, from: number, to: number, share: number): Point {
  const { x, y } = pointOf(grid, from);
  return { x: x + share * deltaX(grid, from, to), y: y + share * deltaY(grid, from, to) };
}

function along(grid: Grid, path: readonly number[], share: number): Point {
  const way = share * (path.length - 1);
  const at = Math.floor(way);
  return between(grid, path[at]!, path[at + 1] ?? path[at]!, way - at);
}

/** The units and the battle marker of one frame of a Cascade. */
export function playbackLayers(
  cast: Cast,
  { stage, beat, share }: Playback,
): { units: MapUnit[]; markers: MapMarker[] } {
  const grid = gridOf(cast);
  const acting = new Map<number, MapUnit>();
  const { moves = [], clash } = beat ?? {};
  const done = Math.min(1, share);
  for (const { unit, path } of moves)
    acting.set(unit.id, unitOf(cast, stage.pieces.get(unit.id) ?? unit, along(grid, path, done)));
  if (clash?.kind === 'captured')
    acting.set(clash.unit.id, unitOf(cast, clash.unit, between(grid, clash.unit.tile, clash.city, done)));
  if (clash?.kind === 'fight') {
    const { attacker, defender, result } = clash;
    const span = Math.max(1, distance(grid, attacker.tile, defender.tile));
    const thrust = between(
      grid,
      attacker.tile,
      defender.tile,
      (lunge / span) * Math.sin(Math.PI * Math.min(1, done / decided)),
    );
    const sides = [
      [defender, result.defenderHits],
      [attacker, result.attackerHits, thrust],
    ] as const;
    for (const [actor, left, place] of sides.filter(([{ id }]) => id !== 0)) {
      const shown = { ...stage.pieces.get(actor.id), ...actor, hits: done < decided ? actor.hits : left };
      acting.set(actor.id, { ...unitOf(cast, shown, place), alpha: shown.hits === 0 ? (1 - done) / (1 - decided) : 1 });
    }
  }
  const still = [...stage.pieces.values()].filter(({ id }) => !acting.has(id)).map((piece) => unitOf(cast, piece));
  return {
    units: [...still, ...acting.values()],
    markers: clash?.kind === 'fight' ? [{ tile: clash.defender.tile, name: 'battle' }] : [],
  };
}

/** An arrow stops short of the middle of its last tile, so that it hides nothing there. */
function line(grid: Grid, tiles: readonly number[], { arrow = true, ...look }: Omit<Route, 'points'>): Route {
  const points = tiles.map((tile) => pointOf(grid, tile));
  const [from, to] = tiles.slice(-2);
  if (arrow && to !== undefined && to !== from)
    points[points.length - 1] = between(grid, to, from!, arrowGap / distance(grid, from!, to));
  return { points: points.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 })), arrow, ...look };
}

/** The selected unit's way, and the one under the pointer. */
export function planLayers(cast: Cast): { routes: Route[]; markers: MapMarker[] } {
  const grid = gridOf(cast);
  const { units, route, aim } = cast.sitting.commander;
  const [unit] = units;
  if (!unit) return { routes: [], markers: [] };
  const routes: Route[] = [];
  const markers: MapMarker[] = [];
  const draw = (way: Aim['route'], steps: Aim['steps'], look: Omit<Route, 'points'>) => {
    const struck = steps.flatMap(({ kind, tiles }) => (kind === 'attack' ? tiles! : []));
    const tiles = [unit.tile, ...way.map(({ tile }) => tile)];
    const target = struck.at(-1);
    const isLast = steps.at(-1)?.kind === 'attack';
    const walked = isLast && tiles.at(-1) === target ? tiles.slice(0, -1) : tiles;
    routes.push(line(grid, walked, { ...look, arrow: !isLast }));
    if (isLast) routes.push(line(grid, [walked.at(-1)!, target!], { ...look, colour: colours.attack }));
    markers.push(...struck.slice(0, isLast ? -1 : undefined).map((tile) => ({ tile, name: 'target' }) as const));
  };
  draw(route, unit.steps, { colour: colours.plan });
  if (aim && !aim.refusal) draw(aim.route, aim.steps, { colour: colours.aim, dashed: true });
  return { routes, markers };
}

/** Where the seat's other units are bound, as plain lines. */
export function standingRoutes(cast: Cast, selected: readonly number[]): Route[] {
  const grid = gridOf(cast);
  return cast.sitting.sight.own.units.flatMap(({ id, tile, steps, carrier }) => {
    const goal = steps[0]?.tiles?.at(-1);
    const isShown = goal !== undefined && goal !== tile && carrier === 0 && !selected.includes(id);
    return isShown
      ? [line(grid, [tile, goal], { colour: steps[0]!.kind === 'attack' ? colours.attack : '#ffffffb0', dashed: true })]
      : [];
  });
}
