import { openAsBlob } from 'node:fs';
import { isReservedId } from '#pipeline/check/package.ts';
import { builtIns } from '#pipeline/node/shelf.ts';
import { archiveName } from '#pipeline/package/pack.ts';
import type { GameWish } from '#schemas/game-wish.ts';
import { messages, say } from '#schemas/message.ts';
import type { InputOf } from '#workshop-client/routes.ts';
import type { Lobby, LobbyPin } from '#workshop-client/views.ts';
import { requireAvailable } from '../catalogue.ts';
import { randomId } from '../credentials.ts';
import { notFound, refusal } from '../refusals.ts';
import { publishedInto } from '../scan/published.ts';
import { write, type Database } from '../storage/database.ts';
import { DAY, eraseUnwanted, release, withDeposit } from '../storage/ledger.ts';
import { fromJson, toJson, type LobbyRow } from '../storage/tables.ts';
import type { Handlers } from './handler.ts';

const text = messages('workshopLobbies', {
  /** A shared game names a package that nobody could fetch. */
  missing: '{id} {version} is not published with these hashes, and no file with them was sent.',
  /** A shared game does not say exactly which version of a package it uses. */
  unpinned: 'The game uses {id}, so that must be pinned exactly once.',
  /** A link to a shared game is no longer good. */
  gone: 'This lobby has lapsed or been closed. Ask its host for a new link.',
});

type Pin = InputOf<'createLobby'>['pins'][number];

function requirePinned(ids: readonly string[], pins: readonly Pin[]): void {
  const id = ids.find((each) => pins.filter((pin) => pin.id === each).length !== 1);
  if (id !== undefined) throw refusal(422, 'MOD-160', say(text.unpinned, { id }), '/pins');
}

/** A scenario brings its own sets, and a scenario or a map leaves the generator unused. */
function packagesUsedBy({ scenario, map, generator, unitSet, terrainSet, seats }: GameWish): string[] {
  const ais = seats.map(({ kind, ai }) => (kind === 'ai' ? ai : undefined));
  const used = [...(scenario ? [scenario] : map ? [map, unitSet] : [generator, unitSet, terrainSet]), ...ais];
  return used.flatMap((reference) => (reference && !isReservedId(reference.package) ? reference.package : []));
}

const isMetBy = (pin: Pin, other: Pin) =>
  (['id', 'version', 'packageHash', 'simHash'] as const).every((member) => pin[member] === other[member]);

/** Joiners check a built-in against their own. What a moderator has removed cannot come back through a lobby. */
async function publicPin(db: Database, pin: Pin): Promise<LobbyPin | undefined> {
  if (isReservedId(pin.id)) {
    const record = (await builtIns.records()).find(({ manifest }) => manifest.id === pin.id);
    return { ...pin, source: 'builtIn', name: record?.manifest.name ?? pin.id, size: record?.size ?? 0, plugins: [] };
  }
  const found = await db
    .selectFrom('versions')
    .innerJoin('items', 'items.id', 'versions.item')
    .select(['id', 'version', 'packageHash', 'simHash', 'standing', 'name', 'versions.size', 'facts'])
    .where('packageHash', '=', pin.packageHash)
    .executeTakeFirst();
  if (!found || !isMetBy(pin, found)) return undefined;
  requireAvailable(found);
  return { ...pin, source: 'catalogue', name: found.name, size: found.size, plugins: fromJson(found.facts).plugins };
}

const openLobbies = (db: Database) =>
  db
    .selectFrom('lobbies')
    .innerJoin('accounts', 'accounts.name', 'lobbies.host')
    .selectAll('lobbies')
    .select('displayName')
    .where('expiresAt', '>', Date.now())
    .where('isSuspended', '=', 0);

async function lobbyNamed(db: Database, id: string) {
  const lobby = await openLobbies(db).where('id', '=', id).executeTakeFirst();
  if (!lobby) throw notFound(text.gone);
  return lobby;
}

function viewOf({ id, title, host, displayName, expiresAt, wish, pins }: LobbyRow & { displayName: string }): Lobby {
  const shown = fromJson(pins).map(({ file, ...pin }) => pin);
  return { id, title, host: { name: host, displayName }, expiresAt, wish: fromJson(wish), pins: shown };
}

export const lobbyHandlers = {
  async createLobby({ shop, input: { title, wish, pins }, caller, files, folder }) {
    const { db, scanner, config } = shop;
    requirePinned([...packagesUsedBy(wish), ...pins.map(({ id }) => id)], pins);
    const paths = files.packages;
    const sent =
      paths.length > 0 ? await scanner.run((worker) => worker.forLobby(paths, publishedInto(shop, folder))) : [];
    return withDeposit(shop, caller.name, async (deposit) => {
      async function privatePin(pin: Pin, pointer: string): Promise<LobbyPin & { file: string }> {
        const index = sent.findIndex((each) => isMetBy(pin, { ...each, ...each.manifest }));
        if (index < 0) throw refusal(422, 'MOD-870', say(text.missing, pin), pointer);
        const [{ manifest, facts }, archive] = [sent[index]!, await openAsBlob(paths[index]!)];
        const file = await deposit.add('package', archive);
        return { ...pin, source: 'private', name: manifest.name, size: archive.size, plugins: facts.plugins, file };
      }
      const supplied = [];
      for (const [index, pin] of pins.entries())
        supplied.push((await publicPin(db, pin)) ?? (await privatePin(pin, `/pins/${index}`)));
      const expiresAt = Date.now() + config.lobbyDays * DAY;
      const lobby: LobbyRow = {
        id: randomId(),
        host: caller.name,
        title,
        wish: toJson(wish),
        pins: toJson(supplied),
        expiresAt,
      };
      await write(db, async ({ tx }) => {
        await deposit.claim(tx, lobby.id);
        await tx.insertInto('lobbies').values(lobby).execute();
      });
      return viewOf({ ...lobby, displayName: caller.displayName });
    });
  },

  lobbies: async ({ shop, caller }) =>
    (await openLobbies(shop.db).where('host', '=', caller.name).orderBy('expiresAt', 'desc').execute()).map(viewOf),

  lobby: async ({ shop, input }) => viewOf(await lobbyNamed(shop.db, input.lobby)),

  async lobbyFile({ shop, input }) {
    const pins = fromJson((await lobbyNamed(shop.db, input.lobby)).pins);
    const pin = pins.find(({ packageHash, file }) => file && packageHash === input.hash);
    if (!pin?.file) throw notFound();
    const caching = 'private, no-store';
    return { key: pin.file, size: pin.size, name: archiveName(pin), type: 'application/octet-stream', caching };
  },

  async closeLobby({ shop, input, caller }) {
    await write(shop.db, async ({ tx }) => {
      const gone = await tx
        .deleteFrom('lobbies')
        .where('id', '=', input.lobby)
        .where('host', '=', caller.name)
        .executeTakeFirst();
      if (gone.numDeletedRows === 0n) throw notFound(text.gone);
      await release(tx, 'holder', [input.lobby]);
    });
    await eraseUnwanted(shop);
  },
} satisfies Partial<Handlers>;
