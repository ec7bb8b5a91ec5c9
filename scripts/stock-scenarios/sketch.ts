import { readFileSync } from 'node:fs';
import { blankMap, newHead } from '#authoring/map/blank.ts';
import { changeCities } from '#authoring/map/cities.ts';
import { addRegion } from '#authoring/map/regions.ts';
import { matching } from '#authoring/map/search.ts';
import { tileTwins, type Symmetry } from '#authoring/map/symmetry.ts';
import { TileSet } from '#authoring/map/tile-set.ts';
import * as features from '#authoring/map/tools/features.ts';
import * as painting from '#authoring/map/tools/painting.ts';
import { defaultSettings, type Tool, type ToolSettings } from '#authoring/map/tools/tool.ts';
import { perform, type Canvas, type Step } from '#authoring/map/work.ts';
import { seatsOf, stacksOf, unitsOf } from '#authoring/scenario/layer.ts';
import { changeSeat, scenarioOn } from '#authoring/scenario/seat-edits.ts';
import * as tools from '#authoring/scenario/tools.ts';
import { changeUnit, placeUnit } from '#authoring/scenario/unit-edits.ts';
import { cityAt } from '#engine/map/city-table.ts';
import { tileAt, type Size } from '#engine/map/grid.ts';
import { termsLayer } from '#engine/presets/parameters.ts';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import type { City } from '#schemas/map.ts';
import { Refusal } from '#schemas/problem.ts';
import type { Parameters } from '#schemas/rule-preset.ts';
import type { ScenarioUnit, Seat } from '#schemas/scenario.ts';
import type { Terms } from '#schemas/terms-preset.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import type { UnitSet } from '#schemas/unit-set.ts';

/** A column and a row. */
export type At = readonly [number, number];

export interface Premise extends Size {
  readonly name: string;
  readonly guid: string;
  readonly description: string;
  /** Its paragraphs. */
  readonly briefing: readonly string[];
  readonly seats: readonly Partial<Seat>[];
  readonly terms: Partial<Terms>;
  readonly parameters?: Partial<Parameters>;
  /** What the map is filled with at first. */
  readonly ground: string;
}

const t = createFormatter();
const stock = (key: string) => ({ package: 'elc.base', key, range: '^1.0.0' });
const read = (path: string): unknown => JSON.parse(readFileSync(`content/elc.base/${path}`, 'utf8'));

/** Works on a scenario with the editor's tools, as a designer would. Whatever the editor refuses is thrown. */
export class Sketch {
  canvas: Canvas;
  /** Live symmetry. */
  symmetry: Symmetry = 'none';
  #strokes = 0;

  constructor({ name, guid, description, briefing, seats, terms, parameters, ground, ...size }: Premise) {
    const set = read('terrain/world/terrainset.json') as TerrainSet;
    const about = { guid, description, author: 'The Every Last City project', seatCount: seats.length };
    const blank = blankMap(newHead(name, stock('world'), about), { ...size, topology: 'flat' }, set, ground);
    const fixed = { briefing: briefing.join('\n\n'), parameters: { ...termsLayer(terms), ...parameters } };
    const map = { ...scenarioOn(blank, stock('standard'), t), ...fixed };
    this.canvas = { map, set, unitSet: read('units/standard/unitset.json') as UnitSet };
    seats.forEach((seat, index) => this.run(changeSeat(index, { ...seatsOf(map)[index]!, ...seat })));
  }

  get everywhere(): TileSet {
    return TileSet.all(this.canvas.map);
  }

  tile([x, y]: At): number {
    return tileAt(this.canvas.map, x, y);
  }

  run(...steps: Step[]): void {
    const result = perform(this.canvas, ...steps);
    if (result instanceof Refusal) throw new Error(t(result.message));
    this.canvas = result;
  }

  /** Drags a tool through the middles of some tiles or, with `offset` 0, through their north-west corners. */
  drag(tool: Tool, path: readonly At[], chosen: Partial<ToolSettings> = {}, selection?: TileSet, offset = 0.5): void {
    const settings = { ...defaultSettings(this.canvas.set), symmetry: this.symmetry, ...chosen };
    const pointers = path.map(([x, y]) => ({ x: x + offset, y: y + offset }));
    const move = tool.drag({ ...this.canvas, settings, selection, seed: ++this.#strokes }, pointers[0]!);
    const { outcome, refusal } = pointers.map(move).at(-1)!;
    if (refusal) throw new Error(`${t(tool.label)} at ${path.join(' ')}: ${t(refusal.message)}`);
    this.canvas = outcome ?? this.canvas;
  }

  paint(terrain: string, size: number, ...path: At[]): void {
    this.drag(painting.brush, path, { ink: { terrain }, brush: { size, round: true } });
  }

  /** Sprinkles a terrain over dry land. */
  scatter(terrain: string, size: number, density: number, ...path: At[]): void {
    const { map, set } = this.canvas;
    const isDry = (value: number) => set.terrains[value]?.depth === 0;
    const land = matching(map.layers.terrain, this.everywhere, isDry);
    this.drag(painting.scatter, path, { ink: { terrain }, brush: { size, round: true }, density }, land);
  }

  river(...corners: At[]): void {
    this.drag(features.edge, corners, { crossing: 'river' }, undefined, 0);
  }

  road(...stops: At[]): void {
    stops.slice(1).forEach((stop, index) => this.drag(features.road, [stops[index]!, stop]));
  }

  forts(...sites: At[]): void {
    for (const at of sites)
      this.drag(painting.brush, [at], { ink: { installation: 'fort' }, brush: { size: 1, round: false } });
  }

  /** Founds a city on open ground. Each of its twins takes the next of the names. */
  city(at: At, names: string, details: Partial<City> = {}): At {
    this.paint('plains', 1, at);
    this.drag(features.city, [at], { cityClass: details.class ?? 'town' });
    const twins = tileTwins(this.canvas.map, this.symmetry, this.tile(at));
    const named = (tile: number, index: number) => ({
      ...cityAt(this.canvas.map, tile)!,
      ...details,
      name: names.split(', ')[index]!,
    });
    this.run(changeCities(twins.map(named)));
    return at;
  }

  /** One Region for each name: the first of these cities, and each next of their twins. A single name takes them all. */
  region(names: string, ...members: At[]): void {
    const twins = members.map((at) => tileTwins(this.canvas.map, this.symmetry, this.tile(at)));
    names.split(', ').forEach((name, index, all) => {
      const tiles = all.length === 1 ? twins.flat() : twins.map((each) => each[index]!);
      this.run(
        addRegion(
          tiles.map((tile) => cityAt(this.canvas.map, tile)!),
          name,
        ),
      );
    });
  }

  /** The first city becomes the Seat. */
  give(seat: number, ...cities: At[]): void {
    for (const at of cities) this.drag(tools.seat, [at], { seat });
  }

  reveal(seat: number, size: number, ...path: At[]): void {
    this.drag(tools.knowledge, path, { seat, brush: { size, round: true } });
  }

  units(seat: number, at: At, ...types: string[]): void {
    for (const unitType of types) this.drag(tools.unit, [at], { seat, unitType });
  }

  /** Edits the unit that was last put on a tile, and each of its twins. */
  distinguish(at: At, details: Partial<ScenarioUnit>): void {
    for (const index of this.#latestAt(at))
      this.run(changeUnit(index, { ...unitsOf(this.canvas.map)[index]!, ...details }));
  }

  /** Puts cargo aboard the same units. */
  load(at: At, ...types: string[]): void {
    for (const carrier of this.#latestAt(at)) {
      const { seat, tile } = unitsOf(this.canvas.map)[carrier]!;
      this.run(...types.map((type) => placeUnit({ type, seat, tile, carrier })));
    }
  }

  #latestAt(at: At): number[] {
    const { map } = this.canvas;
    return tileTwins(map, this.symmetry, this.tile(at)).map((tile) => stacksOf(unitsOf(map)).get(tile)!.at(-1)!);
  }
}
