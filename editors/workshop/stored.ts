import { parseJson } from '#pipeline/json/parse.ts';
import { isList, isObject } from '#schemas/json.ts';

const key = 'elc.workshop';

/** What this browser remembers of workshops. */
export interface Stored {
  readonly format: 1;
  /** Absent for the one that serves this page. */
  readonly server?: string;
  /** A token goes only to the server that gave it. */
  readonly sessions: readonly { readonly server: string; readonly token: string; readonly name: string }[];
  /** The hashes of the plugins that the player has agreed to fetch and run for a shared game. */
  readonly consented: readonly string[];
}

export function readStored(): Stored {
  const { value } = parseJson(localStorage.getItem(key) ?? '{}');
  const isSound = isObject(value) && value.format === 1 && isList(value.sessions) && isList(value.consented);
  return isSound ? (value as unknown as Stored) : { format: 1, sessions: [], consented: [] };
}

export function changeStored(changes: Partial<Stored>): void {
  localStorage.setItem(key, JSON.stringify({ ...readStored(), ...changes }));
}

export function onStoredElsewhere(listener: () => void): void {
  addEventListener('storage', (event) => (event.key ?? key) === key && listener());
}
