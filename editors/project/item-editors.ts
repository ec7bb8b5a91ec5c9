import {
  Blend,
  Languages,
  Factory,
  ScrollText,
  SlidersHorizontal,
  Trophy,
  Users,
  BookOpen,
  Dices,
  FileCog,
  FileQuestionMark,
  Flag,
  FlaskConical,
  GitCompareArrows,
  History,
  Images,
  ListChecks,
  Map as MapIcon,
  Mountain,
  Sheet,
  Swords,
  Waypoints,
  type IconNode,
} from 'lucide';
import type { LoadElement } from '#components/base/lazy-element.ts';
import { commandMembers } from '#schemas/command-library.ts';
import type { ContentType } from '#schemas/content-types.ts';
import type { Item } from '#schemas/manifest.ts';
import { messages, type Message } from '#schemas/message.ts';
import { rulePresetField } from '#schemas/rule-preset.ts';
import type { ItemView } from './item-view.ts';
import type { ProjectElement } from './project-element.ts';
import type { Place } from './workbench.ts';

const text = messages('itemViews', {
  /** Tab of the map editor in which a generator makes the map. */
  generate: 'Generate',
  /** Tab in which a map generator is run. */
  preview: 'Preview',
  /** Tab that shows what a plugin's file declares. */
  module: 'Module',
  /** Tab of the Unit Set editor in which one unit is edited at a time. */
  units: 'Units',
  /** Tab of the map editor in which the map is painted. */
  map: 'Map',
  /** Tab of the map editor with every city in a table. */
  cities: 'Cities',
  /** Tab with an item's name, description and other settings. */
  details: 'Details',
  /** Tab with an item's pictures, sounds and name lists. */
  art: 'Art and sound',
  /** Tab of the Unit Set editor with the whole set as a table. */
  sheet: 'Spreadsheet',
  /** Tab of the Unit Set editor that shows who beats whom. */
  web: 'Counter web',
  /** Tab of the Unit Set editor with each unit's card. */
  encyclopedia: 'Encyclopedia',
  /** Tab of the Terrain Set editor. */
  terrains: 'Terrain',
  /** Tab of the Terrain Set editor with the recipes for generated maps. */
  mixes: 'Mixes',
  /** Tab of the Command Library editor with the class defaults and Requisitions. */
  production: 'Defaults and Requisitions',
  /** Tab of the translation editor. */
  strings: 'Strings',
  /** Tab of the scenario editor. */
  briefing: 'Briefing and rules',
  /** Tab of the Terms editor. */
  terms: 'Terms',
  /** Tab with an item's checkpoints. */
  history: 'History',
  /** Tab that shows an item beside another, or beside another version of itself. */
  compare: 'Compare',
  /** Tab in which AIs play many games, to test the balance of an item. */
  lab: 'Balance Lab',
});

/** One tab of an item's editor. */
export interface ViewEntry {
  /** Its step in the route. */
  readonly id: string;
  readonly label: Message;
  readonly icon: IconNode;
  readonly load: LoadElement<ItemView>;
  /** Whether a problem at this place is dealt with here. The first view takes what no other does. */
  shows?(place: Place, item: Item): boolean;
}

export interface ItemEditor {
  readonly icon: IconNode;
  readonly views: readonly ViewEntry[];
  /** Asks what a new item should be, adds it and gives it back. Without this, a new item is blank or a copy. */
  create?(host: ProjectElement): Promise<Item | undefined>;
}

/** The members of a root document that no other view shows: its head, and references to other items. */
const details: ViewEntry = {
  id: 'details',
  label: text.details,
  icon: ListChecks,
  load: async () => (await import('./item-details.ts')).ItemDetails,
  shows: ({ file, pointer }, item) => file === item.path && /^\/(name|description|suggestedRulePreset)\b/.test(pointer),
};

/** An asset pack, or the pack that is scoped to an item. */
const art: ViewEntry = {
  id: 'art',
  label: text.art,
  icon: Images,
  load: async () => (await import('../assets/asset-editor.ts')).AssetEditor,
  shows: ({ file }) => /(^|\/)((assets|sprites)\.json|names\/[^/]+)$/.test(file),
};

const pluginModule: ViewEntry = {
  id: 'module',
  label: text.module,
  icon: FileCog,
  load: async () => (await import('../plugin/plugin-module.ts')).PluginModule,
  shows: () => true,
};

const mapView: ViewEntry = {
  id: 'map',
  label: text.map,
  icon: MapIcon,
  load: async () => (await import('../map/map-editor.ts')).MapEditor,
};

const citiesView: ViewEntry = {
  id: 'cities',
  label: text.cities,
  icon: Sheet,
  load: async () => (await import('../map/city-sheet.ts')).CitySheet,
};

const mapDetails: ViewEntry = {
  ...details,
  load: async () => (await import('../map/map-details.ts')).MapDetails,
  shows: ({ file, pointer, tile }, item) =>
    file === item.path && tile === undefined && /^\/(name|description|author|terrainSet)\b/.test(pointer),
};

export const itemEditors: Readonly<Partial<Record<ContentType, ItemEditor>>> = {
  unitSets: {
    icon: Swords,
    views: [
      {
        id: 'units',
        label: text.units,
        icon: Swords,
        load: async () => (await import('../unit-set/unit-set-editor.ts')).UnitSetEditor,
      },
      {
        id: 'sheet',
        label: text.sheet,
        icon: Sheet,
        load: async () => (await import('../balance/unit-sheet.ts')).UnitSheet,
      },
      {
        id: 'web',
        label: text.web,
        icon: Waypoints,
        load: async () => (await import('../balance/counter-web-view.ts')).CounterWebView,
      },
      {
        id: 'encyclopedia',
        label: text.encyclopedia,
        icon: BookOpen,
        load: async () => (await import('../encyclopedia/encyclopedia-view.ts')).EncyclopediaView,
        shows: ({ file }) => file.endsWith('encyclopedia.json'),
      },
      art,
      details,
    ],
  },
  mapGenerators: {
    icon: Dices,
    views: [
      {
        id: 'preview',
        label: text.preview,
        icon: Dices,
        load: async () => (await import('../plugin/generator-trial.ts')).GeneratorTrial,
      },
      pluginModule,
    ],
    create: async (host) => (await import('../plugin/plugin-actions.ts')).addPlugin(host, 'mapGenerators'),
  },
  terrainSets: {
    icon: Mountain,
    views: [
      {
        id: 'terrains',
        label: text.terrains,
        icon: Mountain,
        load: async () => (await import('../terrain-set/terrain-set-editor.ts')).TerrainSetEditor,
      },
      {
        id: 'mixes',
        label: text.mixes,
        icon: Blend,
        load: async () => (await import('../terrain-set/mix-editor.ts')).MixEditor,
        shows: ({ file, pointer }, item) => file === item.path && pointer.startsWith('/mixes'),
      },
      art,
      details,
    ],
  },
  maps: {
    icon: MapIcon,
    create: async (host) => (await import('../map/new-map.ts')).addMap(host),
    views: [
      mapView,
      citiesView,
      {
        id: 'generate',
        label: text.generate,
        icon: Dices,
        load: async () => (await import('../generator/map-generate-view.ts')).MapGenerateView,
      },
      art,
      mapDetails,
    ],
  },
  scenarios: {
    icon: Flag,
    create: async (host) => (await import('../scenario/new-scenario.ts')).addScenario(host),
    views: [
      mapView,
      {
        id: 'briefing',
        label: text.briefing,
        icon: ScrollText,
        load: async () => (await import('../scenario/briefing-view.ts')).BriefingView,
        shows: ({ file, pointer }, item) => file === item.path && /^\/(briefing|unitSet|parameters)\b/.test(pointer),
      },
      citiesView,
      art,
      mapDetails,
    ],
  },
  rulePresets: {
    icon: SlidersHorizontal,
    views: [
      {
        id: 'parameters',
        label: rulePresetField.members.parameters.label,
        icon: SlidersHorizontal,
        load: async () => (await import('../presets/rule-preset-editor.ts')).RulePresetEditor,
      },
      details,
    ],
  },
  commandLibraries: {
    icon: ScrollText,
    views: [
      {
        id: 'doctrines',
        label: commandMembers.doctrines.label,
        icon: ScrollText,
        load: async () => (await import('../presets/doctrine-editor.ts')).DoctrineEditor,
      },
      {
        id: 'templates',
        label: commandMembers.templates.label,
        icon: Users,
        load: async () => (await import('../presets/template-editor.ts')).TemplateEditor,
        shows: ({ pointer }) => pointer.startsWith('/templates'),
      },
      {
        id: 'production',
        label: text.production,
        icon: Factory,
        load: async () => (await import('../presets/production-editor.ts')).ProductionEditor,
        shows: ({ pointer }) => /^\/(defaults|requisitions)/.test(pointer),
      },
      details,
    ],
  },
  termsPresets: {
    icon: Trophy,
    views: [
      {
        id: 'terms',
        label: text.terms,
        icon: Trophy,
        load: async () => (await import('../presets/terms-editor.ts')).TermsEditor,
      },
      details,
    ],
  },
  localizations: {
    icon: Languages,
    create: async (host) => (await import('../translation/new-translation.ts')).addTranslation(host),
    views: [
      {
        id: 'strings',
        label: text.strings,
        icon: Languages,
        load: async () => (await import('../translation/translation-editor.ts')).TranslationEditor,
      },
    ],
  },
  assetPacks: { icon: Images, views: [art] },
};

/** Every item has these, after its own. */
const commonViews: readonly ViewEntry[] = [
  { id: 'lab', label: text.lab, icon: FlaskConical, load: async () => (await import('../lab/lab-view.ts')).LabView },
  {
    id: 'history',
    label: text.history,
    icon: History,
    load: async () => (await import('../history/history-view.ts')).HistoryView,
  },
  {
    id: 'compare',
    label: text.compare,
    icon: GitCompareArrows,
    load: async () => (await import('../history/compare-view.ts')).CompareView,
  },
];

export function editorOf(type: ContentType): ItemEditor {
  const editor = itemEditors[type] ?? { icon: FileQuestionMark, views: [details] };
  return { ...editor, views: [...editor.views, ...commonViews] };
}
