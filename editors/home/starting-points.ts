import {
  BookMarked,
  Dices,
  FilePlus2,
  Flag,
  FolderGit2,
  FolderInput,
  Languages,
  Map as MapIcon,
  Mountain,
  Swords,
  type IconNode,
} from 'lucide';
import { pickFiles } from '#components/base/files.ts';
import type { ContentType } from '#schemas/content-types.ts';
import { term, type Term } from '#schemas/message.ts';
import type { Home } from './home.ts';

export interface StartingPoint extends Term {
  readonly id: string;
  readonly icon: IconNode;
  /** Gives the route to go to, or nothing if the user backed out. */
  start(home: Home): Promise<readonly string[] | undefined>;
}

const actions = () => import('./start-actions.ts');

const copyStock = (type: ContentType) => async (home: Home) => (await actions()).copyStock(home, type);

export const startingPoints: readonly StartingPoint[] = [
  {
    id: 'units',
    icon: Swords,
    ...term('start.units', 'Copy the stock units', 'Twenty units to rebalance, with the odds beside you as you type.'),
    start: copyStock('unitSets'),
  },
  {
    id: 'terrain',
    icon: Mountain,
    ...term(
      'start.terrain',
      'Copy the stock terrain',
      'Eleven kinds of ground, with their costs and mixes in one grid.',
    ),
    start: copyStock('terrainSets'),
  },
  {
    id: 'map',
    icon: MapIcon,
    ...term('start.map', 'Paint a map', 'Start from open sea, from a picture or from a Tiled map.'),
    start: async (home) => (await import('../map/new-map.ts')).startMapProject(home),
  },
  {
    id: 'generate',
    icon: Dices,
    ...term('start.generate', 'Generate a map', 'Drag the sliders and compare seeds, then edit the one that you like.'),
    start: () => Promise.resolve(['generate']),
  },
  {
    id: 'scenario',
    icon: Flag,
    ...term(
      'start.scenario',
      'Play a scenario',
      'Learn the game in the tutorial, or try a duel, a sea war or a siege.',
    ),
    start: async (home) => (await actions()).playStockScenarios(home),
  },
  {
    id: 'translate',
    icon: Languages,
    ...term('start.translate', 'Translate', 'Put the game or any mod into your language, here or in your own tools.'),
    start: async (home) => (await import('../translation/new-translation.ts')).startTranslation(home),
  },
  {
    id: 'blank',
    icon: FilePlus2,
    ...term('start.blank', 'Start an empty package', 'Name it, then add whatever content you like.'),
    start: async (home) => (await actions()).startBlank(home),
  },
  {
    id: 'open',
    icon: FolderInput,
    ...term(
      'start.open',
      'Open a package',
      'Review, continue or fork a .elcmod or .zip file. You can also drop one here.',
    ),
    async start(home) {
      const [file] = await pickFiles({ accept: '.elcmod,.zip' });
      return file && (await home.workbenches.reviewFile(file)).path;
    },
  },
  {
    id: 'folder',
    icon: FolderGit2,
    ...term('start.folder', 'Open a folder', 'Edit a package that is kept as plain files, such as a git checkout.'),
    start: async (home) => (await import('../project/folder-actions.ts')).openProjectFolder(home.workbenches),
  },
  {
    id: 'stock',
    icon: BookMarked,
    ...term('start.stock', 'Review the stock content', 'See how the game’s own package is made.'),
    start: async (home) => (await (await actions()).reviewStock(home)).path,
  },
];
