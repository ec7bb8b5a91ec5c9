#!/usr/bin/env node
import { messages } from '#schemas/message.ts';
import packageJson from '../../package.json' with { type: 'json' };
import { commands } from './commands.ts';
import { runProgram } from './program.ts';

const text = messages('cli', {
  /** The first line of the command line's help. */
  about: 'Make, check and install packages for Every Last City.',
});

await runProgram('elc', packageJson.version, text.about, commands);
