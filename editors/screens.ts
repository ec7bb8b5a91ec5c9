import { Blocks, BookOpen, FolderOpen, Play, Store, type IconNode } from 'lucide';
import type { LoadElement } from '#components/base/lazy-element.ts';
import { messages, type Message } from '#schemas/message.ts';
import { Home } from './home/home.ts';

const text = messages('screens', {
  /** Link in the top bar to the home screen, which lists the user's projects. */
  projects: 'Projects',
  /** Link in the top bar to game setup and the saved games. */
  play: 'Play',
  /** Link in the top bar to the Mod Manager. */
  mods: 'Mods',
  /** Link in the top bar to the workshop, where mods are published and found. */
  workshop: 'Workshop',
  /** Link in the top bar to the rules reference. */
  rules: 'Rules',
});

export interface Screen {
  readonly load: LoadElement;
  /** For a screen that a host page can put in its top bar. */
  readonly link?: { readonly label: Message; readonly icon: IconNode };
  /** The screen whose link is marked while this one shows. */
  readonly under?: string;
}

const loadProject: LoadElement = async () => (await import('./project/project-screen.ts')).ProjectScreen;

/** By the first step of the route. A screen reads the rest of the route itself. */
export const screens: Readonly<Record<string, Screen>> = {
  projects: { load: () => Promise.resolve(Home), link: { label: text.projects, icon: FolderOpen } },
  play: {
    load: async () => (await import('./setup/play-screen.ts')).PlayScreen,
    link: { label: text.play, icon: Play },
  },
  project: { load: loadProject, under: 'projects' },
  review: { load: loadProject, under: 'mods' },
  generate: {
    load: async () => (await import('./generator/generate-screen.ts')).GenerateScreen,
    under: 'projects',
  },
  game: { load: async () => (await import('./play/game-screen.ts')).GameScreen, under: 'play' },
  mods: {
    load: async () => (await import('./mod-manager/mod-manager.ts')).ModManager,
    link: { label: text.mods, icon: Blocks },
  },
  workshop: {
    load: async () => (await import('./workshop/workshop-screen.ts')).WorkshopScreen,
    link: { label: text.workshop, icon: Store },
  },
  rules: {
    load: async () => (await import('./rules-reference/rules-reference.ts')).RulesReference,
    link: { label: text.rules, icon: BookOpen },
  },
};
