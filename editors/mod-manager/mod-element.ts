import { consume, type ContextType } from '@lit/context';
import { state } from 'lit/decorators.js';
import { ElcElement } from '#components/base/elc-element.ts';
import { follow } from '#components/base/follow.ts';
import { notifyContext } from '#components/base/services.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import type { LibraryView } from '#pipeline/library/view.ts';
import { libraryContext } from '../services.ts';
import { routerContext, type Router } from '../shell/router.ts';

/** What the Mod Manager's actions need of the element that calls them. */
export interface ModHost extends ElcElement {
  readonly library: PackageLibrary;
  readonly notify: ContextType<typeof notifyContext>;
}

/** An element that shows the library. It renders once `view` is known, and again after each change in any tab. */
export class ModElement extends ElcElement implements ModHost {
  @consume({ context: libraryContext }) library!: PackageLibrary;
  @consume({ context: routerContext }) router!: Router;
  @consume({ context: notifyContext }) notify!: ContextType<typeof notifyContext>;
  @state() view!: LibraryView;
  #stopFollowing?: () => void;

  constructor() {
    super();
    follow(this, () => this.router);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    let latest: unknown;
    const refresh = async () => {
      const asked = (latest = this.library.view());
      const view = await asked;
      if (asked === latest) this.view = view;
    };
    this.#stopFollowing = this.library.subscribe(() => void refresh());
    void refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopFollowing?.();
  }

  protected override shouldUpdate(): boolean {
    return this.view !== undefined;
  }
}
