import { createContext } from '@lit/context';
import type { ProjectShelf } from '#authoring/project/project-shelf.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';

export const libraryContext = createContext<PackageLibrary>('elc-library');

export const shelfContext = createContext<ProjectShelf>('elc-shelf');
