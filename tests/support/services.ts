import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, chownSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import which from 'which';
import { freshStorage } from './workshop-storage.ts';

const host = '127.0.0.1';
const nobody = 65534;
const patience = 90_000;

export const hasServices = () => ['initdb', 'postgres', 'weed'].every((name) => which.sync(name, { nothrow: true }));

/** Below the range from which the system picks, so that no connection takes one before its server starts. */
async function freePorts(count: number): Promise<number[]> {
  const ports: number[] = [];
  for (let port = 20_000 + Math.floor(Math.random() * 10_000); ports.length < count; port++) {
    const server = createServer().listen(port, host);
    if (await once(server, 'listening').catch(() => undefined)) ports.push((server.address() as AddressInfo).port);
    await new Promise((resolve) => server.close(resolve));
  }
  return ports;
}

/** Starts PostgreSQL and SeaweedFS on loopback, in a new folder. `description` is for `freshStorage`. */
export async function startServices({ isDurable = false } = {}) {
  if (!hasServices()) throw new Error('This needs initdb and postgres, and SeaweedFS’s weed, on the PATH.');
  const [accessKeyId, secretAccessKey] = [8, 24].map((length) => randomBytes(length).toString('hex')) as [
    string,
    string,
  ];
  const credentials = [{ accessKey: accessKeyId, secretKey: secretAccessKey }];
  const identities = [{ name: 'workshop', credentials, actions: ['Admin', 'Read', 'Write', 'List'] }];
  const folder = mkdtempSync(join(tmpdir(), 'elc-services-'));
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities }));
  writeFileSync(join(folder, 'password'), secretAccessKey);
  const [cluster, volumes, log] = ['postgres', 'weed', 'log'].map((name) => join(folder, name)) as [
    string,
    string,
    string,
  ];
  for (const each of [cluster, volumes]) mkdirSync(each);
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: nobody, gid: nobody } : undefined;
  if (user) {
    chmodSync(folder, 0o711);
    chownSync(cluster, nobody, nobody);
  }

  const [postgresPort, ...ports] = await freePorts(9);
  const children: ChildProcess[] = [];
  const output = openSync(log, 'a');
  const start = (program: string, args: string[], options?: object) =>
    children.push(spawn(program, args, { cwd: folder, stdio: ['ignore', output, output], ...options }));
  const end = () => children.forEach((child, index) => child.kill(index === 0 ? 'SIGKILL' : 'SIGQUIT'));
  process.once('exit', () => {
    end();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });

  const portNames = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);
  start('weed', [
    ...['server', `-dir=${volumes}`, `-ip=${host}`, `-ip.bind=${host}`, '-master.telemetry=false'],
    ...['-master.volumeSizeLimitMB=512', '-master.electionTimeout=1s', '-volume.max=500'],
    ...['-s3', '-s3.config=s3.json', '-s3.port.iceberg=0', '-s3.localSocket=s3.sock', '-filer.localSocket=filer.sock'],
    ...portNames.map((name, index) => `-${name}=${ports[index]}`),
  ]);
  const initial = [
    '-D',
    cluster,
    '-U',
    'workshop',
    '-A',
    'scram-sha-256',
    '--pwfile=password',
    '-E',
    'UTF8',
    '--no-locale',
    '-N',
  ];
  execFileSync('initdb', initial, { cwd: folder, stdio: 'pipe', ...user });
  start(
    'postgres',
    ['-D', cluster, '-h', host, '-p', String(postgresPort), '-k', '', ...(isDurable ? [] : ['-F'])],
    user,
  );

  const description = JSON.stringify({
    postgres: `postgres://workshop:${secretAccessKey}@${host}:${postgresPort}`,
    s3: `http://${host}:${ports[0]}`,
    accessKeyId,
    secretAccessKey,
  });
  for (const deadline = Date.now() + patience; !(await freshStorage(description).catch(() => undefined));) {
    if (Date.now() > deadline || children.some(({ exitCode }) => exitCode !== null))
      throw new Error(`The services did not start:\n${readFileSync(log, 'utf8').slice(-4000)}`);
    await setTimeout(500);
  }
  async function stop(): Promise<void> {
    const running = children.filter(({ exitCode, signalCode }) => exitCode === null && signalCode === null);
    const exits = running.map((child) => once(child, 'exit'));
    end();
    await Promise.all(exits);
  }
  return { description, stop };
}
