import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** Starts the built `elc serve` on a free port, with an empty data folder. With the mirror, each new browser would be given the last one's work. */
export async function startServer(elc = 'dist/node/elc.js', args = ['--no-mirror'], settings = {}) {
  const data = mkdtempSync(join(tmpdir(), 'elc-data-'));
  const child = spawn(process.execPath, [elc, 'serve', '--port', '0', '--data', data, ...args], {
    env: { ...process.env, ...settings },
    stdio: [0, 'pipe', 2],
  });
  const exited = once(child, 'exit');
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\/\/[^\s/]+/.exec(line)?.[0];
    if (!url) continue;
    child.stdout.resume();
    const stop = async (signal?: NodeJS.Signals) => {
      child.kill(signal);
      await exited;
      rmSync(data, { recursive: true, force: true });
    };
    return { url, data, stop };
  }
  throw new Error('elc serve ended before it listened');
}
