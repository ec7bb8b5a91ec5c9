import { readFile } from 'node:fs/promises';
import { minimapOf } from '#authoring/map/convert/minimap.ts';
import { decodePicture } from '#authoring/map/convert/picture.ts';
import { openArchive, readArchive } from '#pipeline/archive/intake.ts';
import { resized, withLongestSide, type Pixels } from '#pipeline/assets/image/pixels.ts';
import { encodePng } from '#pipeline/assets/image/png.ts';
import type { FindPackage } from '#pipeline/check/context.ts';
import { isReservedId } from '#pipeline/check/package.ts';
import type { Caps } from '#pipeline/check/publish.ts';
import { manifestOf } from '#pipeline/check/source.ts';
import { fileSource } from '#pipeline/node/files.ts';
import { builtIns } from '#pipeline/node/shelf.ts';
import { serveInWorker } from '#pipeline/node/worker.ts';
import type { OpenPackage, SoundPackage } from '#pipeline/package/contents.ts';
import { requireValid } from '#pipeline/package/validate.ts';
import { admits } from '#pipeline/resolve/versions.ts';
import { PackageReader } from '#pipeline/store/reader.ts';
import { factsOf } from '#workshop-client/facts.ts';

/** Puts the best published version of a package on disk, and gives its path. */
export type FetchPublished = (id: string, range: string) => Promise<string | undefined>;

const [screenshotSide, thumbnailSide] = [1920, 480];
const builtInReader = new PackageReader([builtIns]);

async function open(path: string): Promise<OpenPackage> {
  const source = fileSource(path);
  return openArchive(await readArchive(source), source);
}

function finder(fetchPublished: FetchPublished, uploaded: readonly OpenPackage[] = []): FindPackage {
  const opened = new Map<string | undefined, Promise<OpenPackage>>();
  const paths = new Map<string, Promise<string | undefined>>();
  return async (id, range) => {
    if (isReservedId(id)) return builtInReader.find(id, range);
    const beside = uploaded.find((each) => manifestOf(each).id === id && admits(range, manifestOf(each).version));
    if (beside) return beside;
    const wanted = `${id} ${range}`;
    const path = await (paths.get(wanted) ?? paths.set(wanted, fetchPublished(id, range)).get(wanted));
    return path === undefined ? undefined : (opened.get(path) ?? opened.set(path, open(path)).get(path));
  };
}

const describe = (source: SoundPackage) => ({ manifest: manifestOf(source), ...source.hashes, facts: factsOf(source) });

const within = (pixels: Pixels, side: number) =>
  Math.max(pixels.width, pixels.height) > side ? resized(pixels, withLongestSide(pixels, side)) : pixels;

const api = {
  /** The whole scan of MOD-880. */
  async forPublishing(path: string, publishCaps: Caps, fetchPublished: FetchPublished) {
    const findPackage = finder(fetchPublished);
    const source = await requireValid(await open(path), { findPackage, publishCaps });
    return { ...describe(source), minimap: await minimapOf(source, findPackage) };
  },

  /** The check that a joiner's install will make. */
  async forLobby(paths: readonly string[], fetchPublished: FetchPublished) {
    const [uploaded, described] = [new Array<OpenPackage>(), new Array<ReturnType<typeof describe>>()];
    for (const path of paths) uploaded.push(await open(path));
    const findPackage = finder(fetchPublished, uploaded);
    for (const source of uploaded) described.push(describe(await requireValid(source, { findPackage })));
    return described;
  },

  /** Only the pixels are kept: no metadata, script or trailing bytes. */
  async screenshot(path: string) {
    const full = within(await decodePicture(await readFile(path)), screenshotSide);
    return { full: await encodePng(full), thumbnail: await encodePng(within(full, thumbnailSide)) };
  },
};

export type ScanWorker = typeof api;

serveInWorker(api);
