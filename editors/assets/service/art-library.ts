import { createContext } from '@lit/context';
import type { Session } from '#authoring/project/session.ts';
import type { ArtService } from '#components/art/art-service.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import type { ArtSources, ReportProgress } from './art-sources.ts';

/** The art of the built-ins and the installed packages. Its code loads when art is first shown, or a package installed. */
export class ArtLibrary implements ArtService {
  /** The packages and projects whose art is being prepared, and how far each has come, from 0 to 1. */
  readonly preparing = new Map<unknown, { readonly name: string; readonly share: number }>();
  readonly #listeners = new Set<() => void>();
  #sources: Promise<ArtSources> | undefined;

  constructor(private readonly library: PackageLibrary) {
    library.subscribe(() => void this.#load());
  }

  watch: ArtService['watch'] = (scope, listener) => this.with(undefined).watch(scope, listener);

  /** The same service with an open project's art, saved or not, laid over it. */
  with(session: Session | undefined): ArtService {
    return {
      watch: (scope, listener) => {
        let stop: (() => void) | undefined;
        let isStopped = false;
        void this.#load().then((sources) => (stop = isStopped ? undefined : sources.watch(scope, session, listener)));
        return () => {
          isStopped = true;
          stop?.();
        };
      },
    };
  }

  /** Calls `listener` when `preparing` changes. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  readonly #report: ReportProgress = (owner, name, share) => {
    if (share === undefined || share === 1) this.preparing.delete(owner);
    else this.preparing.set(owner, { name, share });
    for (const listener of this.#listeners) listener();
  };

  #load(): Promise<ArtSources> {
    return (this.#sources ??= import('./art-sources.ts').then(
      ({ ArtSources }) => new ArtSources(this.library, this.#report),
    ));
  }
}

export const artLibraryContext = createContext<ArtLibrary>('elc-art-library');
