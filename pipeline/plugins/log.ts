import type { Level } from '#schemas/wit/generated/host.ts';
import { PluginFault } from './fault.ts';
import { limits } from './limits.ts';

export interface LogLine {
  readonly level: Level;
  readonly text: string;
}

/** A plugin's words, cut to length and with no character that a terminal would obey. */
export const tamed = (text: string): string =>
  text
    .slice(0, limits.logLineLength)
    .toWellFormed()
    .replace(/\p{Cc}/gu, ' ');

/** What a plugin has written since its fuel was last set. */
export class PluginLog {
  readonly lines: LogLine[] = [];
  private written = 0;

  write(level: Level, text: string): void {
    if (++this.written > limits.logLines) throw new PluginFault('log', { max: limits.logLines });
    if (this.lines.length < limits.keptLogLines) this.lines.push({ level, text: tamed(text) });
  }
}
