import { openAsBlob } from 'node:fs';
import { builtIns } from '#pipeline/node/shelf.ts';
import { problemsIn, ProblemError } from '#pipeline/problem-error.ts';
import { PackageReader } from '#pipeline/store/reader.ts';
import type { Manifest } from '#schemas/manifest.ts';
import { messages, say } from '#schemas/message.ts';
import { error } from '#schemas/problem.ts';
import { checkClaim, checkDependencies } from '#workshop-client/catalogue-check.ts';
import { mostScreenshots, type Listing } from '#workshop-client/forms.ts';
import { audit, availableVersion, closureOf, ownedItem, requireAvailable } from '../catalogue.ts';
import { deriveItem } from '../derive-item.ts';
import { pageOf, summariesOf } from '../item-views.ts';
import { refusal, refuseAny } from '../refusals.ts';
import { publishedInto } from '../scan/published.ts';
import { write, type Database } from '../storage/database.ts';
import { release, withDeposit, type Deposit } from '../storage/ledger.ts';
import { fromJson, toJson, type ItemRow, type Screenshot } from '../storage/tables.ts';
import type { Workshop } from '../workshop.ts';
import type { Handlers } from './handler.ts';

const text = messages('workshopPublishing', {
  /** A request to publish lacks its file. */
  noPackage: 'The upload has no package file.',
  /** One screenshot was refused. {reason} is a whole sentence. */
  screenshot: 'Screenshot {number} cannot be used. {reason}',
  /** An item would have too many screenshots. */
  tooManyScreenshots: 'An item can have at most {max, number} screenshots. Remove some first.',
});

const findBuiltIn = new PackageReader([builtIns]).find;

async function addScreenshots(
  { scanner }: Workshop,
  deposit: Deposit,
  paths: readonly string[],
): Promise<Screenshot[]> {
  const added: Screenshot[] = [];
  for (const [index, path] of paths.entries()) {
    const { full, thumbnail } = await scanner
      .run((worker) => worker.screenshot(path))
      .catch((thrown: unknown) => {
        const message = say(text.screenshot, { number: index + 1, reason: problemsIn(thrown)[0]!.message });
        throw new ProblemError([error('MOD-830', `/screenshots/${index}`, message)]);
      });
    added.push({
      full: await deposit.add('picture', new Blob([full])),
      thumbnail: await deposit.add('picture', new Blob([thumbnail])),
    });
  }
  return added;
}

/** The columns of a listing. It releases the screenshots that are not kept. */
async function relist(
  tx: Database,
  item: ItemRow | undefined,
  { name, description, tags, keptScreenshots }: Listing & { keptScreenshots?: readonly string[] },
  added: readonly Screenshot[],
) {
  const present = item ? fromJson(item.screenshots) : [];
  const wanted = keptScreenshots && [...new Set(keptScreenshots)];
  const kept = wanted?.flatMap((key) => present.filter(({ full }) => full === key)) ?? present;
  if (kept.length + added.length > mostScreenshots)
    throw refusal(422, 'MOD-830', say(text.tooManyScreenshots, { max: mostScreenshots }), '/screenshots');
  await release(
    tx,
    'key',
    present.flatMap((each) => (kept.includes(each) ? [] : [each.full, each.thumbnail])),
  );
  return { name, description, tags: toJson(tags), screenshots: toJson<readonly Screenshot[]>([...kept, ...added]) };
}

/** The item that a version would join, unless the account may not publish it. */
async function claimedItem(db: Database, manifest: Manifest, account: string): Promise<ItemRow | undefined> {
  const item = await db.selectFrom('items').selectAll().where('id', '=', manifest.id).executeTakeFirst();
  const versions = await db.selectFrom('versions').select('version').where('item', '=', manifest.id).execute();
  const problems = checkClaim(manifest, item && { ...item, versions: versions.map(({ version }) => version) }, account);
  refuseAny(item?.owner === account ? 409 : 403, problems);
  return item;
}

/** What `deriveItem` and other accounts fill in. */
const blankItem = {
  card: '',
  size: 0,
  words: '',
  wordsRevision: 0,
  revision: 0,
  downloads: 0,
  ratingCount: 0,
  ratingSum: 0,
};

export const publishingHandlers = {
  async publish({ shop, input, caller, files, folder }) {
    const { db, scanner, config } = shop;
    const [path] = files.package;
    if (!path) throw refusal(400, 'MOD-830', text.noPackage);
    const scanned = await scanner.run((worker) => worker.forPublishing(path, config.caps, publishedInto(shop, folder)));
    const { manifest, packageHash, simHash } = scanned;
    const { id, version } = manifest;
    await claimedItem(db, manifest, caller.name);
    const published = await closureOf(db, Object.keys(manifest.dependencies));
    refuseAny(422, await checkDependencies(manifest, published, findBuiltIn));

    await withDeposit(shop, caller.name, async (deposit) => {
      const added = await addScreenshots(shop, deposit, files.screenshots);
      const archive = await openAsBlob(path);
      const stored = {
        file: await deposit.add('package', archive),
        size: archive.size,
        minimap: scanned.minimap ? await deposit.add('picture', new Blob([scanned.minimap])) : null,
      };
      await write(db, async (each) => {
        const [{ tx }, now] = [each, Date.now()];
        const item = await claimedItem(tx, manifest, caller.name);
        const listing = { ...(await relist(tx, item, input, added)), updatedAt: now };
        await deposit.claim(tx, id);
        await tx
          .insertInto('items')
          .values({ ...blankItem, ...listing, id, owner: caller.name, standing: 'listed', createdAt: now })
          .onConflict((conflict) => conflict.column('id').doUpdateSet(listing))
          .execute();
        const described = { manifest: toJson(manifest), facts: toJson(scanned.facts), packageHash, simHash };
        await tx
          .insertInto('versions')
          .values({
            ...described,
            ...stored,
            item: id,
            version,
            changelog: input.changelog,
            publishedAt: now,
            isListed: 1,
          })
          .execute();
        await deriveItem(each, id);
        await audit(each, caller.name, 'publish', id, version);
      });
    });
    return pageOf(shop, id, caller);
  },

  async editListing({ shop, input, caller, files }) {
    const { id } = input;
    await withDeposit(shop, caller.name, async (deposit) => {
      const added = await addScreenshots(shop, deposit, files.screenshots);
      await write(shop.db, async (each) => {
        const item = await ownedItem(each.tx, id, caller.name);
        requireAvailable(item);
        const listing = await relist(each.tx, item, input, added);
        await deposit.claim(each.tx, id);
        await each.tx.updateTable('items').set(listing).where('id', '=', id).execute();
        await deriveItem(each, id);
      });
    });
    return pageOf(shop, id, caller);
  },

  async listVersion({ shop, input: { id, version, isListed }, caller }) {
    await write(shop.db, async (each) => {
      await ownedItem(each.tx, id, caller.name);
      await availableVersion(each.tx, id, version);
      await each.tx
        .updateTable('versions')
        .set({ isListed: Number(isListed) })
        .where('item', '=', id)
        .where('version', '=', version)
        .execute();
      await deriveItem(each, id);
      await audit(each, caller.name, isListed ? 'relistVersion' : 'delistVersion', id, version);
    });
    return pageOf(shop, id, caller);
  },

  async ownItems({ shop: { db }, caller }) {
    const rows = await db
      .selectFrom('items')
      .select('id')
      .where('owner', '=', caller.name)
      .orderBy('updatedAt', 'desc')
      .execute();
    return summariesOf(
      db,
      rows.map(({ id }) => id),
      caller,
    );
  },
} satisfies Partial<Handlers>;
