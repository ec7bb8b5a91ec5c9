import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Kysely, Migrator, PostgresDialect, sql, SqliteAdapter, SqliteDialect, type Dialect } from 'kysely';
import type { SqliteStatement } from 'kysely';
import type Sqlite from 'libsql';
import type { Config } from '../config.ts';
import { migrations } from './migrations.ts';
import type { Tables } from './tables.ts';

export type Database = Kysely<Tables>;

const mostPrepared = 500;

/** Kysely would migrate SQLite outside a transaction, where a crash could leave half a schema. */
class AtomicSqliteAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }

  /** Takes the write lock, for which another process then waits. */
  override async acquireMigrationLock(db: Kysely<unknown>): Promise<void> {
    await sql`update kysely_migration_lock set is_locked = 0`.execute(db);
  }
}

/** libsql leaves a statement that found the database busy running, which would hold every later one in the past. */
function resetOnFailure(statement: Sqlite.Statement<unknown[]>): SqliteStatement {
  const guarded =
    <Result>(run: (parameters: readonly unknown[]) => Result) =>
    (parameters: readonly unknown[]) => {
      try {
        return run(parameters);
      } catch (fault) {
        // This resets it, and runs nothing until it is read from.
        statement.iterate(parameters);
        throw fault;
      }
    };
  return {
    reader: statement.reader,
    all: guarded((parameters) => statement.all(parameters)),
    run: guarded((parameters) => statement.run(parameters)),
    iterate: (parameters) => statement.iterate(parameters),
  };
}

async function sqlite(folder: string): Promise<Dialect> {
  const { default: Connection } = await import('libsql');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const file = new Connection(join(folder, 'catalogue.db'));
  for (const pragma of ['busy_timeout = 10000', 'journal_mode = wal', 'synchronous = full', 'foreign_keys = on'])
    file.exec(`pragma ${pragma}`);
  const prepared = new Map<string, SqliteStatement>();
  const database = {
    close: () => void file.close(),
    get inTransaction() {
      return file.inTransaction;
    },
    prepare(text: string) {
      if (prepared.size >= mostPrepared) prepared.clear();
      return prepared.get(text) ?? prepared.set(text, resetOnFailure(file.prepare(text))).get(text)!;
    },
  };
  return Object.assign(new SqliteDialect({ database }), { createAdapter: () => new AtomicSqliteAdapter() });
}

async function postgres(connectionString: string): Promise<Dialect> {
  const { Pool, TypeOverrides, types: standard } = (await import('pg')).default;
  const types = new TypeOverrides();
  for (const type of [standard.builtins.INT8, standard.builtins.NUMERIC]) types.setTypeParser(type, Number);
  const pool = new Pool({
    connectionString,
    types,
    connectionTimeoutMillis: 30_000,
    // An instance that hangs in a write would otherwise block all the others.
    idle_in_transaction_session_timeout: 60_000,
  });
  // A connection that breaks is dropped and its query fails; unheard, its error would end the process.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  return new PostgresDialect({ pool });
}

/** Opens the database, and brings its schema up to date. It refuses a schema from a later version. */
export async function openDatabase({ databaseUrl, folder }: Config): Promise<Database> {
  const db = new Kysely<Tables>({ dialect: await (databaseUrl ? postgres(databaseUrl) : sqlite(folder)) });
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return db;
  await db.destroy();
  throw error as Error;
}

export interface Write {
  readonly tx: Database;
  /** Rises with each write, in the order in which they commit. */
  readonly revision: number;
}

/**
 * One transaction, which first advances the clock. That lock puts the writes of every instance in a row, so nothing
 * that `work` reads can change before it commits. It must use `tx` alone, and must wait for nothing else.
 */
export function write<Result>(db: Database, work: (write: Write) => Promise<Result>): Promise<Result> {
  return db.transaction().execute(async (tx) => {
    const { revision } = await tx
      .updateTable('clock')
      .set((row) => ({ revision: row('revision', '+', 1) }))
      .returning('revision')
      .executeTakeFirstOrThrow();
    return work({ tx, revision });
  });
}
