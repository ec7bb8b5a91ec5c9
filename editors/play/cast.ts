import type { GameItem } from '#authoring/play/presentation.ts';
import type { Art, ArtScope } from '#components/art/art-service.ts';
import { namer } from '#engine/art/names.ts';
import { NONE, type UnitRecord } from '#engine/game/state.ts';
import { cityTable, type CityTable } from '#engine/map/city-table.ts';
import { distance, pointOf } from '#engine/map/grid.ts';
import { titleOf } from '#engine/units/traits.ts';
import type { Format } from '#pipeline/messages/formatter.ts';
import { manifestOf } from '#pipeline/check/source.ts';
import { contentMessage, localized } from '#pipeline/translation/content-strings.ts';
import { unitKey } from '#schemas/asset-keys.ts';
import { commandLibraryField, type Doctrine } from '#schemas/command-library.ts';
import { companionPath, type ContentType } from '#schemas/content-types.ts';
import { encyclopediaField, type Encyclopedia } from '#schemas/encyclopedia.ts';
import { conform } from '#schemas/field-values.ts';
import { own } from '#schemas/json.ts';
import type { City } from '#schemas/map.ts';
import { messages, type Message } from '#schemas/message.ts';
import { neutralColours, seatPalettes, type SeatColours } from '#schemas/seat-colours.ts';
import { terrainSetField, type TerrainSet } from '#schemas/terrain-set.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import type { Unit } from '#schemas/unit.ts';
import type { Setting, Sitting } from './sitting.ts';
import { words } from './words.ts';

const text = messages('play.cast', {
  /** The owner of a city that no seat holds. */
  neutral: 'Neutral',
  /** The defenders of a city that has no unit in it. */
  militia: 'City militia',
  /** The name of a seat that has colours of its own and no name. */
  seat: 'Seat {number}',
  /** A place on the map. */
  tile: '{x, number, ::group-off}, {y, number, ::group-off}',
  /** A place on the map, beside a city. */
  near: 'near {city}',
});

/** How far from a city a place is still said to be near it. */
const NEAR = 4;

const scopeOrder: readonly ContentType[] = ['scenarios', 'maps', 'unitSets', 'terrainSets'];

export const artScopeOf = ({ presentation: { items } }: Setting): ArtScope =>
  scopeOrder.flatMap((type) => items.filter((item) => item.type === type).map(({ type, ...name }) => name));

/** The names, colours and definitions of a game, in the player's language. It is for display only (MOD-150). */
export class Cast {
  readonly scope: ArtScope;
  readonly units: readonly Unit[];
  readonly terrainSet: TerrainSet;
  readonly cityTable: CityTable;
  readonly #units: ReadonlyMap<string, Unit>;
  readonly #cities: ReadonlyMap<number, City>;
  readonly #namers = new Map<string, (index: number) => Message>();
  readonly #setting: Setting;

  constructor(
    readonly sitting: Sitting,
    readonly t: Format,
    readonly art: Art | undefined,
  ) {
    const { unitSet, terrainSet, geography } = sitting.outline;
    this.#setting = sitting.setting;
    const [units, terrains] = [this.#item('unitSets'), this.#item('terrainSets')];
    this.scope = artScopeOf(sitting.setting);
    this.units = (units ? localized(t, units, unitSetField, unitSet) : unitSet).units;
    this.terrainSet = terrains ? localized(t, terrains, terrainSetField, terrainSet) : terrainSet;
    this.#units = new Map(this.units.map((unit) => [unit.id, unit]));
    const cities = geography.cities.map((city) => ({
      ...city,
      name: this.#ofMap(`cities.${city.tile}.name`, city.name),
    }));
    this.#cities = new Map(cities.map((city) => [city.tile, city]));
    this.cityTable = cityTable(geography, cities);
  }

  get title(): string {
    return this.#setting.presentation.title || this.t(words.untitled);
  }

  get encyclopedia(): Encyclopedia {
    const item = this.#item('unitSets');
    const entries = conform(
      encyclopediaField,
      this.#document(item, (path) => companionPath(path, 'encyclopedia.json')),
    );
    return item ? localized(this.t, { ...item, companion: 'encyclopedia.json' }, encyclopediaField, entries) : entries;
  }

  colours(seat: number): SeatColours {
    return seat === NONE ? neutralColours : (this.#setting.presentation.seats[seat]?.colours ?? seatPalettes[seat]!);
  }

  seatName(seat: number): string {
    if (seat === NONE) return this.t(text.neutral);
    const palette = seatPalettes.find(({ background }) => background === this.colours(seat).background);
    return this.#setting.presentation.seats[seat]?.name || this.t(palette?.name ?? text.seat, { number: seat + 1 });
  }

  definition(type: string): Unit {
    return this.#units.get(type)!;
  }

  /** A militia has no type. */
  typeName(type: string): string {
    return type === '' ? this.t(text.militia) : titleOf(this.definition(type));
  }

  /** Its scenario's name for it, one from its type's pool, or its ordinal (MOD-480). */
  unitName({ id, type, name, seat }: Pick<UnitRecord, 'id' | 'type' | 'seat'> & { name?: string }): string {
    if (name) return name;
    const key = `${seat} ${type}`;
    const pool = () => this.art?.rules.names(unitKey(type)) ?? [];
    const seed = BigInt.asUintN(64, BigInt(this.sitting.outline.seed) + BigInt(seat));
    if (!this.#namers.has(key)) this.#namers.set(key, namer(pool(), this.typeName(type), seed));
    return this.t(this.#namers.get(key)!((id >> 3) - 1));
  }

  /** A Doctrine that the player has renamed keeps that name. */
  doctrineName({ id, name }: Doctrine): string {
    const item = this.#item('commandLibraries');
    const isAsGiven = conform(commandLibraryField, this.#document(item)).doctrines.some(
      (given) => given.id === id && given.name === name,
    );
    return item && isAsGiven ? this.t(contentMessage(item, `doctrines.${id}.name`, name)) : name || id;
  }

  city(tile: number): City | undefined {
    return this.#cities.get(tile);
  }

  regionName(region: number): string {
    return this.#ofMap(`regions.${region}.name`, this.sitting.outline.geography.regions[region]?.name ?? '');
  }

  coordinates(tile: number): string {
    return this.t(text.tile, { ...pointOf(this.sitting.outline.geography, tile) });
  }

  cityName(tile: number): string {
    return this.city(tile)?.name || this.coordinates(tile);
  }

  /** A tile by its city, by one near it that the player knows, or else by its column and row. */
  placeName(tile: number): string {
    const { outline, sight } = this.sitting;
    let [nearest, least] = [NONE, NEAR + 1];
    for (const town of sight.towns.keys()) {
      const span = distance(outline.geography, tile, town);
      if (span < least) [nearest, least] = [town, span];
    }
    if (nearest === NONE) return this.coordinates(tile);
    return least === 0 ? this.cityName(tile) : this.t(text.near, { city: this.cityName(nearest) });
  }

  #item(type: ContentType): GameItem | undefined {
    return this.#setting.presentation.items.find((item) => item.type === type);
  }

  #ofMap(path: string, literal: string): string {
    const item = this.#item('scenarios') ?? this.#item('maps');
    return item && literal ? this.t(contentMessage(item, path, literal)) : literal;
  }

  #document(item: GameItem | undefined, pathOf = (path: string) => path): unknown {
    const source = item && this.#setting.sources.get(item.package);
    const path = source && own(own(manifestOf(source).content, item.type), item.key);
    return path === undefined ? undefined : source!.documents.get(pathOf(path));
  }
}
