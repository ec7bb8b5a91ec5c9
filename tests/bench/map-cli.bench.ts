import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { landscape } from '#tests/support/maps.ts';
import { time, type Row } from './measure.ts';
import { hasTiled, writeTmx } from './tiled.ts';

/** Whole runs of `elc map`, beside Tiled's own command line on the same map. */
export default async function* (): AsyncGenerator<Row> {
  const cwd = mkdtempSync(join(tmpdir(), 'elc-map-'));
  const env = { PATH: process.env.PATH, HOME: cwd, XDG_RUNTIME_DIR: cwd, QT_QPA_PLATFORM: 'offscreen' };
  const run = (program: string, ...args: string[]) =>
    time(() => execFileSync(program, args, { cwd, env, stdio: 'ignore' }), 3);
  const tasks = [
    ['import a TMX', 'import map.tmx -o isle.json', 'tiled --export-map json map.tmx tiled.json'],
    ['export a TMX', 'export isle.json -o isle.tmx', 'tiled --export-map tmx tiled.json tiled.tmx'],
    ['render at 1 px a tile', 'render isle.json --scale 1 -o isle.png', 'tmxrasterizer --tilesize 1 map.tmx tiled.png'],
  ];
  if (!hasTiled) console.error('Skipping Tiled: it is not installed.');
  try {
    for (const side of [256, 2048]) {
      await writeTmx(cwd, landscape(side, side));
      for (const [name, ours, theirs] of tasks) {
        const value = await run(process.execPath, resolve('dist/node/elc.js'), 'map', ...ours.split(' '));
        const baseline = hasTiled ? await run(...(theirs.split(' ') as [string])) : undefined;
        yield { name: `elc map, ${side}²: ${name}`, value, unit: 'ms', baseline };
      }
    }
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
