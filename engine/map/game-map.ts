import { isObject } from '#schemas/json.ts';
import { mapLayers, type City, type LayerName, type MapDocument, type Region } from '#schemas/map.ts';
import { allCities, cityTable, type CityTable } from './city-table.ts';
import type { Grid } from './grid.ts';
import { packLayer, readRect, type Layer } from './layer.ts';

/** Each seat's city tiles, the start first. */
export type Starts = readonly (readonly number[])[];

export type Layers<T> = Readonly<Record<LayerName, T>>;

interface Geography extends Grid {
  /** The terrain ids that the terrain layer indexes. */
  readonly palette: readonly string[];
  readonly regions: readonly Region[];
  readonly starts?: Starts;
}

/** A map for the rules, generators and files: each layer is one byte for each tile, in tile order. */
export interface FlatMap extends Geography {
  readonly layers: Layers<Uint8Array>;
  readonly cities: readonly City[];
}

/** A map for editing and drawing: immutable plain data in which an edit copies only what it touches. */
export interface ChunkedMap extends Geography {
  readonly layers: Layers<Layer>;
  readonly cities: CityTable;
}

/** What a map's document says about it, apart from its geography and the counts that follow from that. */
export type MapHead = Omit<MapDocument, keyof FlatMap | 'chunk' | 'regionCount' | 'landmarkCount'>;

/** A map as a project holds it. */
export type MapDraft = MapHead &
  ChunkedMap & {
    /** The version of this form, in a type that JSON lacks, so that no file can pass for a draft. */
    readonly draftVersion: Uint8Array;
  };

const draftVersion = Uint8Array.of(1);

export const asDraft = (map: MapHead & ChunkedMap): MapDraft => ({ ...map, draftVersion });

export const isMapDraft = (document: unknown): document is MapDraft =>
  isObject(document) && document.draftVersion instanceof Uint8Array;

export function layersOf<T>(make: (name: LayerName) => T): Layers<T> {
  return Object.fromEntries(mapLayers.names.map((name) => [name, make(name)])) as Layers<T>;
}

/** Keeps any other members, such as the head. */
export function flatten<M extends ChunkedMap>(map: M): Omit<M, 'layers' | 'cities'> & FlatMap {
  return { ...map, layers: layersOf((name) => readRect(map.layers[name])), cities: allCities(map.cities) };
}

/** Keeps any other members, such as the head. Every city must be on the map. */
export function chunked<M extends FlatMap>(map: M): Omit<M, 'layers' | 'cities'> & ChunkedMap {
  return { ...map, layers: layersOf((name) => packLayer(map, map.layers[name])), cities: cityTable(map, map.cities) };
}
