import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import type { Message } from '#schemas/message.ts';
import { format } from './output.ts';

export type Ask = (question: Message, options?: { secret?: boolean }) => Promise<string>;

/** Asks on the terminal, where a secret is not shown. From a pipe, each answer is one line. */
export async function withPrompt<Result>(work: (ask: Ask) => Promise<Result>): Promise<Result> {
  const terminal = process.stdin.isTTY === true;
  let isShown = terminal;
  const output = new Writable({
    write(chunk: Buffer, _encoding, done) {
      if (isShown) process.stderr.write(chunk);
      done();
    },
  });
  const reader = createInterface({ input: process.stdin, output, terminal, historySize: 0 });
  reader.on('SIGINT', () => process.exit(130));
  const lines = reader[Symbol.asyncIterator]();
  try {
    return await work(async (question, { secret = false } = {}) => {
      isShown = terminal;
      reader.setPrompt(`${format(question)} `);
      if (terminal) reader.prompt();
      isShown &&= !secret;
      const line = await lines.next();
      if (terminal && secret) process.stderr.write('\n');
      return line.done ? '' : line.value;
    });
  } finally {
    reader.close();
  }
}
