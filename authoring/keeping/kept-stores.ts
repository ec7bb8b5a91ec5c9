import { browserStore } from '#pipeline/browser/store.ts';
import { SaveStore } from '../play/save-store.ts';
import { ProjectDatabase } from '../project/project-database.ts';
import { keptArchives, keptLibrary } from './kept-packages.ts';
import { KeptProjects } from './kept-projects.ts';
import { keptSaves } from './kept-saves.ts';
import type { KeptStores } from './kept-store.ts';

/** Everything of the user's in this browser. A line here puts a store in the mirror and in the backup file. */
export function keptStores(): KeptStores {
  const packages = browserStore();
  return {
    projects: new KeptProjects(new ProjectDatabase()),
    library: keptLibrary(packages),
    archives: keptArchives(packages),
    saves: keptSaves(new SaveStore()),
  };
}
