import { messages, say, type MessageArguments } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';

const text = messages('plugin.fault', {
  /** Fuel is the budget of instructions that a plugin may run. */
  fuel: 'The plugin used all of its {budget, number} units of fuel and was stopped. It may be in an endless loop.',
  /** Too many nested function calls. */
  stack: 'The plugin nested its calls too deeply and was stopped. It may be recursing without end.',
  /** The size is in mebibytes. */
  memory: 'The plugin ran out of memory. It may use at most {max, number} MiB.',
  /** {detail} is the browser's own description, in English. */
  trap: 'The plugin crashed: {detail}.',
  /** {detail} is the plugin's own text. */
  failed: 'The plugin stopped itself: {detail}',
  /** The plugin wrote too many log lines. */
  log: 'The plugin wrote more than {max, number} lines to its log and was stopped.',
  /** A pointer is an address in the plugin's memory. */
  pointer:
    'The plugin passed {size, number} bytes at address {address, number}, which is outside its memory or misaligned.',
  /** The size is in mebibytes. */
  oversized: 'The plugin passed a value of more than {max, number} MiB.',
  /** {tag} is a number that should have chosen one of several cases. */
  tag: 'The plugin passed {tag, number} for a value that has only {count, number} cases.',
  /** UTF-8 is a text encoding. */
  encoding: 'The plugin passed text that is not UTF-8.',
  /** The plugin broke the calling rules. */
  reentry: 'The plugin called the host from its allocator or clean-up function, which is not allowed.',
  /** An AI plugin broke the calling rules. The name in quotes stays as it is. */
  outOfTurn: 'The plugin read the board or gave an order outside “prepare-orders”, which is not allowed.',
  /** The time limit is only a backstop. */
  watchdog: 'The plugin did not answer within {seconds, number} seconds and was stopped.',
  /** A worker is the background thread in which a plugin runs. {detail} is in English. */
  worker: 'The plugin’s worker ended unexpectedly: {detail}.',
});

export type FaultKind = keyof typeof text;

/** A plugin was stopped (MOD-620). Its instance cannot be used again. */
export class PluginFault extends Error {
  readonly problem: Problem;

  constructor(
    readonly kind: FaultKind,
    args: MessageArguments = {},
  ) {
    super(kind);
    this.problem = error('MOD-620', '', say(text[kind], args));
  }
}
