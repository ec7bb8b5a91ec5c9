import { sql, type Kysely, type Migration } from 'kysely';

type Columns = Readonly<Record<string, string>>;

const [text, number] = ['text not null', 'bigint not null'];
const account = `${text} references accounts (name)`;
const item = `${text} references items (id)`;

async function createTable(db: Kysely<unknown>, name: string, key: string[], columns: Columns, ...indexes: string[][]) {
  const definitions = Object.entries(columns).map(([column, type]) => sql`${sql.ref(column)} ${sql.raw(type)}`);
  const primaryKey = sql`primary key (${sql.join(key.map((column) => sql.ref(column)))})`;
  await sql`create table ${sql.table(name)} (${sql.join([...definitions, primaryKey])})`.execute(db);
  for (const index of indexes)
    await db.schema
      .createIndex([name, ...index].join('_'))
      .on(name)
      .columns(index)
      .execute();
}

// prettier-ignore
async function createCatalogue(db: Kysely<unknown>): Promise<void> {
  await createTable(db, 'clock', ['revision'], { revision: number });
  await sql`insert into clock values (0)`.execute(db);
  await createTable(db, 'accounts', ['name'],
    { name: text, displayName: text, about: text, password: text, role: text, isSuspended: number, createdAt: number });
  await createTable(db, 'tokens', ['digest'],
    { id: text, digest: text, account, label: text, createdAt: number, usedAt: number }, ['account']);
  await createTable(db, 'recoveryCodes', ['account', 'digest'], { account, digest: text });
  await createTable(db, 'attempts', ['key'], { key: text, count: number, expiresAt: number });
  await createTable(db, 'items', ['id'], {
    id: text, owner: account, name: text, tags: text, screenshots: text, standing: text, decision: 'text',
    createdAt: number, updatedAt: number, downloads: number, ratingCount: number, ratingSum: number,
    card: text, size: number, wordsRevision: number, revision: number, words: text, description: text,
  }, ['owner'], ['revision', 'id']);
  await createTable(db, 'versions', ['item', 'version'], {
    item, version: text, packageHash: text, simHash: text, file: text, size: number, minimap: 'text',
    publishedAt: number, isListed: number, manifest: text, facts: text, changelog: text,
  }, ['packageHash']);
  await createTable(db, 'marks', ['account', 'item'],
    { account, item, downloaded: 'text', stars: 'bigint', pinned: 'text', seen: 'text' });
  await createTable(db, 'files', ['key'],
    { key: text, kind: text, size: number, account, holder: 'text', expiresAt: number }, ['account'], ['holder']);
  await createTable(db, 'transfers', ['item'], { item, from: account, to: account, expiresAt: number });
  await createTable(db, 'reports', ['id'],
    { id: text, item, by: 'text', reason: text, details: text, contact: text, createdAt: number, state: text },
    ['state', 'createdAt'], ['item']);
  await createTable(db, 'appeals', ['id'],
    { id: text, item, by: account, text, createdAt: number, state: text, answer: text }, ['state', 'createdAt']);
  await createTable(db, 'audit', ['serial'],
    { serial: number, at: number, actor: 'text', action: text, subject: text, note: text }, ['subject', 'serial']);
  await createTable(db, 'lobbies', ['id'],
    { id: text, host: account, title: text, wish: text, pins: text, expiresAt: number }, ['host']);
}

/** Run in the order of their names. One that has been released never changes: add another. */
export const migrations: Record<string, Migration> = {
  '001-catalogue': { up: createCatalogue },
};
