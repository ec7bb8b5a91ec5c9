import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { readConfig } from '#workshop-server/config.ts';
import { openDatabase } from '#workshop-server/storage/database.ts';
import { archiveOnDisk, entriesOf, rawZip, smallPackage } from '#tests/support/archives.ts';
import { startServer } from '#tests/support/server.ts';
import { hasServices, startServices } from '#tests/support/services.ts';
import { generousRates, join } from '#tests/support/workshop.ts';
import { freshStorage } from '#tests/support/workshop-storage.ts';
import { median, percentile, time, type Row } from './measure.ts';
import { addItems, madeUpItem, madeUpSearch } from './workshop-catalogue.ts';

const MiB = 1024 * 1024;
const [clients, crowdSeconds] = [200, Number(process.env.CROWD_SECONDS ?? 60)];
const agent = new Agent({ keepAlive: true });

/** Reads an answer and drops it. */
const drain = (url: string) =>
  new Promise((resolve, reject) => {
    get(url, { agent }, (response) => {
      response.on('error', reject).resume();
      response.on(
        'end',
        response.statusCode === 200 ? resolve : () => reject(new Error(`${response.statusCode} ${url}`)),
      );
    }).on('error', reject);
  });

async function start(name: string, storage: Record<string, string>) {
  const server = await startServer(undefined, undefined, { ELC_RATES: generousRates, ...storage });
  const author = await join(server.url, 'author');
  return { name, server, author, db: await openDatabase(readConfig(storage, server.data, true)) };
}
type Site = Awaited<ReturnType<typeof start>>;

async function searchTime({ author }: Site, searches: object[]) {
  const times = [];
  for (const search of searches) times.push(await time(() => drain(author.urlOf('search', search)), 1));
  return percentile(times.slice(200), 0.95);
}

async function* searching(sites: Site[]): AsyncGenerator<Row> {
  const items = Array.from({ length: 100_000 }, (_, serial) => madeUpItem(serial));
  const searches = Array.from({ length: 800 }, madeUpSearch);
  const results = new Map(sites.map((site) => [site, []]));
  for (const batch of [items.slice(0, 10_000), items.slice(10_000)]) {
    await Promise.all(sites.map(({ db }) => addItems(db, batch)));
    await Promise.all(sites.map(({ author }) => author.call('search', {})));
    for (const site of sites) results.get(site).push(await searchTime(site, searches));
  }
  for (const [{ name }, [few, many]] of results) {
    yield {
      name: `workshop on ${name}: search of 100,000 items, 95th percentile`,
      value: many,
      unit: 'ms',
      target: 20,
    };
    yield { name: `workshop on ${name}: the same, against 10,000 items`, value: many / few, unit: '×', target: 2 };
  }
}

async function* downloading(sites: Site[]): AsyncGenerator<Row> {
  const licence = { name: 'LICENSE', content: randomBytes(48 * MiB) };
  const archive = rawZip([
    ...entriesOf(smallPackage('bench.large')),
    { ...licence, method: 0, stored: licence.content },
  ]);
  const bareServer = `http.createServer((_, response) => fs.createReadStream(process.argv[1]).pipe(response))
    .listen(0, '127.0.0.1', function () { console.log(String(this.address().port)); })`;
  const bare = spawn(process.execPath, ['-e', bareServer, archiveOnDisk(archive)], { stdio: [0, 'pipe', 2] });
  try {
    const bareUrl = `http://127.0.0.1:${Number(await once(bare.stdout, 'data'))}/`;
    const speed = async (url: string) => archive.length / MiB / ((await time(() => drain(url), 1)) / 1000);
    for (const { name, author } of sites) {
      const url = author.urlOf('packageFile', await author.publish(new Blob([archive])));
      const [ours, theirs] = [[], []];
      for (let round = 0; round < 9; round++) {
        ours.push(await speed(url));
        theirs.push(await speed(bareUrl));
      }
      const [value, baseline] = [median(ours), median(theirs)];
      yield {
        name: `workshop on ${name}: download, beside a bare file stream`,
        value,
        unit: 'MiB/s',
        baseline,
        target: 0.8 * baseline,
        atLeast: true,
      };
    }
  } finally {
    bare.kill();
  }
}

async function crowd({ name, author }: Site): Promise<Row[]> {
  const item = await author.release('bench.crowd');
  const end = performance.now() + crowdSeconds * 1000;
  let [answers, errors, publishes] = [0, 0, 0];
  async function repeat(step: (round: number) => Promise<unknown>) {
    for (let round = 0; performance.now() < end; round++)
      await step(round).then(
        () => answers++,
        (fault) => errors++ === 0 && console.error(fault),
      );
  }
  const visits = [
    () => drain(author.urlOf('search', madeUpSearch())),
    () => drain(author.urlOf('item', item)),
    () => drain(author.urlOf('packageFile', item)),
    () => author.call('subscribe', { id: item.id, pinned: null }),
  ];
  await Promise.all([
    ...Array.from({ length: clients }, (_, client) => repeat((round) => visits[(client + round) % visits.length]())),
    ...[0, 1].map((lane) => repeat((round) => author.release(`bench.new${lane}-${round}`).then(() => publishes++))),
  ]);
  const title = `workshop on ${name}: ${clients} clients for ${crowdSeconds} s`;
  return [
    { name: title, value: errors, unit: 'errors', target: 0 },
    { name: `${title}, answers`, value: answers, unit: 'answers' },
    { name: `${title}, publishes`, value: publishes, unit: 'publishes', target: 1, atLeast: true },
  ];
}

export default async function* (): AsyncGenerator<Row> {
  const services = hasServices() ? await startServices({ isDurable: true }) : undefined;
  if (!services) console.error('workshop: PostgreSQL is skipped, since initdb, postgres or weed is not on the PATH');
  const sites: Site[] = [];
  try {
    sites.push(await start('SQLite', {}));
    if (services) sites.push(await start('PostgreSQL and S3', await freshStorage(services.description)));
    yield* downloading(sites);
    yield* searching(sites);
    yield* (await Promise.all(sites.map(crowd))).flat();
  } finally {
    agent.destroy();
    for (const { db, server } of sites) await Promise.all([db.destroy(), server.stop()]);
    await services?.stop();
  }
}
