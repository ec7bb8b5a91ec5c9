import { messages, type Message } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import { WorkshopError } from '#workshop-client/client.ts';

/** What more than one part of the server has to say. */
export const common = messages('workshopRefusal', {
  /** A request needs an account. */
  signIn: 'Sign in to the workshop to do this.',
  /** A request is for the owner of a package. */
  notOwner: 'Only the owner of {id} can do this.',
  /** A request is for moderators. */
  notModerator: 'Only a moderator can do this.',
  /** A package id is unknown. */
  noItem: 'There is no item {id} on this workshop.',
  /** A version is unknown. */
  noVersion: 'There is no version {version} of {id} on this workshop.',
  /** An account name is unknown. */
  noAccount: 'There is no account {name} on this workshop.',
  /** An address names nothing. */
  notFound: 'There is no such thing on this workshop, or not any more.',
  /** A moderator has removed a package. */
  removed: 'A moderator has removed {id}.',
  /** A request is malformed. {reason} is a technical code. */
  malformed: 'The request cannot be read ({reason}).',
  /** The server is overloaded, or its storage is failing. */
  unavailable: 'The workshop cannot do this just now. Try again later. Everything else works without it.',
});

export const refusal = (status: number, rule: string, message: Message, pointer = '') =>
  new WorkshopError(status, [error(rule, pointer, message)]);

export const notFound = (message = common.notFound) => refusal(404, 'MOD-820', message);

export const unavailable = () => refusal(503, 'MOD-820', common.unavailable);

export function refuseAny(status: number, problems: readonly Problem[]): void {
  if (problems.length > 0) throw new WorkshopError(status, problems);
}
