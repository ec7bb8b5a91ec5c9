import { property } from 'lit/decorators.js';
import { manifestOf } from '#authoring/project/project.ts';
import type { ArtScope } from '#components/art/art-service.ts';
import type { Item } from '#schemas/manifest.ts';
import { ProjectElement } from './project-element.ts';
import type { Place } from './workbench.ts';

/** The base of each view of an item, as listed in `item-editors.ts`. Another item gets a new element. */
export class ItemView extends ProjectElement {
  @property({ attribute: false }) item!: Item;

  #artScope: ArtScope = [];

  /** The scope of the item's own art. It is the same array until the package's id changes. */
  get artScope(): ArtScope {
    const { id } = manifestOf(this.project);
    if (this.#artScope[0]?.package !== id) this.#artScope = [{ package: id, key: this.item.key }];
    return this.#artScope;
  }

  /** The item's root document, which may be of any shape: read it through `conform`. */
  get draft(): unknown {
    return this.project.documents.get(this.item.path);
  }

  /** Brings a place into sight and tells whether it could. Where it cannot, the JSON pane shows the place. */
  reveal(_place: Place): boolean | Promise<boolean> {
    return false;
  }
}
