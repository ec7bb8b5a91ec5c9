import type { Problem } from '#schemas/problem.ts';

// What `elc dev` serves for developer mode (MOD-670).
export const devEventsPath = '/dev/events';
export const devPackagePath = '/dev/package.elcmod';
export const defaultDevPort = 4174;

/** The data of each server-sent event. One is sent on connecting, and one after each change. */
export interface DevEvent {
  /** The folder's own name. */
  readonly name: string;
  /** Why it cannot be packed, if so. Otherwise the archive is ready, for the page to check as it would any other. */
  readonly problems: readonly Problem[];
}
