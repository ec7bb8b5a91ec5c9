import { openDB } from 'idb';
import type { Clip } from '#authoring/map/clip.ts';

export const slotNumbers = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

export interface Slot {
  readonly name: string;
  readonly clip: Clip;
}

const openSlots = () =>
  openDB('elc-map-clipboard', 1, { upgrade: (database) => void database.createObjectStore('slots') });

/** What every map of every project pastes from. The named slots outlast the page. */
class MapClipboard {
  /** What a paste lays down. */
  clip: Clip | undefined;
  readonly slots = new Map<number, Slot>();
  readonly #listeners = new Set<() => void>();
  #isLoaded = false;

  subscribe(listener: () => void): () => void {
    if (!this.#isLoaded) this.#load().catch(reportError);
    this.#isLoaded = true;
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  hold(clip: Clip): void {
    this.clip = clip;
    this.#notify();
  }

  /** Undefined empties the slot. */
  async keep(number: number, slot: Slot | undefined): Promise<void> {
    if (slot) this.slots.set(number, slot);
    else this.slots.delete(number);
    this.#notify();
    const database = await openSlots();
    await (slot ? database.put('slots', slot, number) : database.delete('slots', number));
    database.close();
  }

  async #load(): Promise<void> {
    const database = await openSlots();
    for (const number of slotNumbers) {
      const slot = (await database.get('slots', number)) as Slot | undefined;
      if (slot && !this.slots.has(number)) this.slots.set(number, slot);
    }
    database.close();
    this.#notify();
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}

export const clipboard = new MapClipboard();
