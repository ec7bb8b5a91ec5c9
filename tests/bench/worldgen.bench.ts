import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import which from 'which';
import { GeneratorHost } from '#pipeline/plugins/worldgen/generator-host.ts';
import { startWorker } from '#pipeline/node/worker.ts';
import { generatorIn, mapRequest } from '#tests/support/generators.ts';
import { median, time, type Row } from './measure.ts';

const freeciv = which.sync('freeciv-server', { nothrow: true, path: [process.env.PATH, '/usr/games'].join(delimiter) });
/** Freeciv does not run as root. */
const account = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The milliseconds between the log lines at which Freeciv begins and ends a map for 8, by its fastest generator. */
async function freecivTime(side: number, seed: number): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'elc-freeciv-'));
  const size = { mapsize: 'XYSIZE', xsize: side, ysize: side, topology: 'WRAPX', generator: 'ISLAND' };
  const game = { minplayers: 0, aifill: 8, mapseed: seed, gameseed: seed, timeout: -1, endturn: 1, autosaves: '""' };
  const settings = Object.entries({ ...size, ...game }).map(([name, value]) => `set ${name} ${value}\n`);
  chmodSync(folder, 0o777);
  writeFileSync(join(folder, 'map.serv'), `${settings.join('')}start\n`);
  const address = ['--bind', '127.0.0.1', '--port', String(await freePort()), '--Announce', 'none'];
  const server = spawn(
    'stdbuf',
    ['-oL', '-eL', freeciv, ...address, '--exit-on-end', '--debug', 'v', '--read', 'map.serv'],
    {
      ...account,
      cwd: folder,
      env: { PATH: process.env.PATH, HOME: folder, LC_ALL: 'C' },
      timeout: 120_000,
    },
  );
  const closed = once(server, 'close');
  let began, taken;
  for (const input of [server.stdout, server.stderr]) {
    createInterface({ input }).on('line', (line) => {
      if (line.includes(`Creating a map of size ${side} x ${side}`)) began ??= performance.now();
      if (began === undefined || !line.includes('map settings:')) return;
      taken ??= performance.now() - began;
      server.kill('SIGKILL');
    });
  }
  await closed;
  rmSync(folder, { recursive: true });
  if (taken === undefined) throw new Error(`Freeciv made no map of ${side} × ${side}.`);
  return taken;
}

export default async function* (): AsyncGenerator<Row> {
  if (!freeciv) console.error('freeciv-server is not installed, so generation has no peer.');
  const host = new GeneratorHost(() => startWorker('plugin'));
  let seed = 0;
  /** Metered, in the worker, with the host's checks and every retry, on a new seed each time. */
  const generation = async (key: string, wish: object, runs: number) => {
    const file = await generatorIn('content/elc.worldgen', key);
    return time(async () => {
      const { map } = await host.generate(
        file,
        mapRequest({ seatCount: 8, topology: 'cylinder', seed: String(++seed), ...wish }),
      );
      if (!map) throw new Error(`${key} made no map for seed ${seed}.`);
    }, runs);
  };
  try {
    const medium = { width: 128, height: 96 };
    yield {
      name: 'First medium map, with the worker’s start and compilation',
      value: await generation('standard', medium, 1),
      unit: 'ms',
    };
    yield { name: 'Medium map', value: await generation('standard', medium, 15), unit: 'ms', target: 50 };
    yield {
      name: 'Medium tournament map',
      value: await generation('tournament', { ...medium, seatCount: 4 }, 15),
      unit: 'ms',
      target: 50,
    };

    const perTile = new Map();
    for (const [side, factor, peerRuns] of [
      [256, 5, 3],
      [512, 10, 3],
      [1024, 10, 1],
      [2048, 0, 0],
    ]) {
      const value = await generation('standard', { width: side, height: side }, side > 1024 ? 3 : 5);
      const peers = [];
      for (let run = 1; freeciv && run <= peerRuns; run++) peers.push(await freecivTime(side, run));
      const peer = peers.length > 0 && { baseline: median(peers), target: median(peers) / factor };
      perTile.set(side, value / side ** 2);
      yield { name: `Generate ${side} × ${side} for 8 seats`, value, unit: 'ms', ...peer };
    }
    yield {
      name: 'Time for each tile at 2048², against 512²',
      value: perTile.get(2048) / perTile.get(512),
      unit: '×',
      target: 1.3,
    };
  } finally {
    host.stop();
  }
}
