import { vocabulary, type NameOf } from './vocabulary.ts';

export const contentTypes = vocabulary('contentType', 'MOD-040', {
  unitSets: ['Unit set', 'A roster of units.'],
  terrainSets: ['Terrain set', 'Types of tile, their movement costs and their mixes.'],
  rulePresets: ['Rule preset', 'Values for the settable parameters of a game.'],
  commandLibraries: ['Command library', 'Doctrines, Templates and Requisitions.'],
  termsPresets: ['Terms preset', 'The ways in which a game can be won.'],
  maps: ['Map', 'Geography and neutral cities.'],
  scenarios: ['Scenario', 'A map with its seats, units and briefing.'],
  aiPlayers: ['AI player', 'A sandboxed plugin that plays a seat.'],
  mapGenerators: ['Map generator', 'A sandboxed plugin that makes maps.'],
  assetPacks: ['Asset pack', 'Pictures, sounds and name lists.'],
  localizations: ['Translation', 'Text in one language.'],
});
export type ContentType = NameOf<typeof contentTypes>;

export interface ContentTypeFacts {
  /** Whether it can change a game, and so enters the sim hash (MOD-150). */
  readonly sim: boolean;
  /** The most bytes that one item may have when it is published (MOD-885). */
  readonly cap: number;
  /** The member of its document that repeats its item key. */
  readonly idMember?: string;
  /** Where the tools put a new item's root file. `*` stands for its key. */
  readonly path: string;
}

const MiB = 1024 * 1024;

export const contentTypeFacts: Readonly<Record<ContentType, ContentTypeFacts>> = {
  unitSets: { sim: true, cap: 4 * MiB, idMember: 'setId', path: 'units/*/unitset.json' },
  terrainSets: { sim: true, cap: 4 * MiB, idMember: 'terrainSetId', path: 'terrain/*/terrainset.json' },
  rulePresets: { sim: true, cap: MiB, idMember: 'presetId', path: 'rules/*.json' },
  commandLibraries: { sim: true, cap: MiB, idMember: 'libraryId', path: 'command/*.json' },
  termsPresets: { sim: true, cap: MiB, idMember: 'termsId', path: 'terms/*.json' },
  maps: { sim: true, cap: 64 * MiB, idMember: 'mapId', path: 'maps/*/map.json' },
  scenarios: { sim: true, cap: 64 * MiB, idMember: 'mapId', path: 'scenarios/*/scenario.json' },
  aiPlayers: { sim: true, cap: 32 * MiB, path: 'plugins/*.wasm' },
  mapGenerators: { sim: true, cap: 32 * MiB, path: 'plugins/*.wasm' },
  assetPacks: { sim: false, cap: 256 * MiB, path: 'assets/*/assets.json' },
  localizations: { sim: false, cap: 8 * MiB, path: 'locales/*.json' },
};

/** Presentation-only files that belong to the item whose root file they lie beside. */
export const companionNames = ['encyclopedia.json', 'sprites.json', 'assets.json'] as const;
export type CompanionName = (typeof companionNames)[number];

/** The folder of a path inside a package, with its trailing slash; empty at the root. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

export const companionPath = (rootPath: string, name: CompanionName): string => folderOf(rootPath) + name;

/** The file beside a translation that holds each key's source text and review state. */
export const sourceTextPath = (path: string): string => path.replace(/\.json$/i, '.source.json');
