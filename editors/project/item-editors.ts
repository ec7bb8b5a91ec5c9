import { FileQuestionMark, Images, ListChecks, Swords, type IconNode } from 'lucide';
import type { LoadElement } from '#components/base/lazy-element.ts';
import type { ContentType } from '#schemas/content-types.ts';
import type { Item } from '#schemas/manifest.ts';
import { messages, type Message } from '#schemas/message.ts';
import type { ItemView } from './item-view.ts';
import type { ProjectElement } from './project-element.ts';
import type { Place } from './workbench.ts';

const text = messages('itemViews', {
  /** Tab of the Unit Set editor in which one unit is edited at a time. */
  units: 'Units',
  /** Tab with an item's name, description and other settings. */
  details: 'Details',
  /** Tab with an item's pictures, sounds and name lists. */
  art: 'Art and sound',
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
      art,
      details,
    ],
  },
  assetPacks: { icon: Images, views: [art] },
};

export const editorOf = (type: ContentType): ItemEditor =>
  itemEditors[type] ?? { icon: FileQuestionMark, views: [details] };
