import { existsSync, readdirSync, rmSync } from 'node:fs';
import type { Folder, FolderEntry } from '#pipeline/package/folder.ts';
import type { PackageRecord } from '#pipeline/store/record.ts';
import type { BuildStep } from './step.ts';

/** An earlier step may write a package's generated files to `.cache/content/<id>/`. They are laid over its folder. */
export const generatedContent = '.cache/content';

function overlay(...layers: Folder[]): Folder {
  async function list() {
    const entries = new Map<string, FolderEntry>();
    for (const entry of (await Promise.all(layers.map((layer) => layer.list()))).flat()) {
      const below = entries.get(entry.name);
      const isMerged = entry.kind === 'folder' && below?.kind === 'folder';
      entries.set(entry.name, isMerged ? { ...entry, folder: overlay(below.folder, entry.folder) } : entry);
    }
    return [...entries.values()];
  }
  return { list };
}

async function readBuiltIns() {
  const { diskFolder } = await import('#pipeline/node/files.ts');
  const { readFolder } = await import('#pipeline/package/folder.ts');
  const ids = readdirSync('content').filter((id) => existsSync(`content/${id}/manifest.json`));
  const read = async (id: string) => {
    const layers = [`content/${id}`, `${generatedContent}/${id}`].filter((path) => existsSync(path));
    return [id, await readFolder(overlay(...layers.map(diskFolder)))] as const;
  };
  return new Map(await Promise.all(ids.sort().map(read)));
}

/** Checks, packs and bundles each folder of `content/` as any mod would be, and pins its hashes. A warning fails the build. */
export const contentStep: BuildStep = {
  name: 'content',
  inputs: ['content/**', `${generatedContent}/**`, 'schemas/**', 'engine/**', 'pipeline/**'],
  output: 'dist/content/index.json',
  async run() {
    const { bundleName } = await import('#pipeline/assets/bundle-format.ts');
    const { bundlePackage } = await import('#pipeline/assets/bundle.ts');
    const { intoFolder } = await import('#pipeline/node/bundle-folder.ts');
    const { neutralColours, seatPalettes } = await import('#schemas/seat-colours.ts');
    const { defaultCaps } = await import('#pipeline/check/publish.ts');
    const { manifestOf } = await import('#pipeline/check/source.ts');
    const { builtInIndexName } = await import('#pipeline/store/record.ts');
    const { folderShelf } = await import('#pipeline/node/shelf.ts');
    const { packPackage } = await import('#pipeline/package/pack.ts');
    const { validatePackage } = await import('#pipeline/package/validate.ts');
    const { archiveFile, encodeIndex, indexFile } = await import('#pipeline/store/shelf.ts');
    const { noteProblems } = await import('#sdk/cli/output.ts');

    const sources = await readBuiltIns();
    const options = {
      certified: true,
      publishCaps: defaultCaps,
      findPackage: (id: string) => Promise.resolve(sources.get(id)),
    };
    rmSync('dist/content', { recursive: true, force: true });
    const shelf = folderShelf('dist/content');
    const packages: PackageRecord[] = [];
    for (const [id, source] of sources) {
      // Bundling comes first, since checking then has no file left to decode.
      const write = intoFolder(`dist/content/${bundleName(source.hashes?.packageHash ?? id)}`);
      await bundlePackage(source, { write, tints: [...seatPalettes, neutralColours] });
      const problems = await validatePackage(source, options);
      noteProblems(problems.map((problem) => ({ ...problem, file: `content/${id}/${problem.file}` })));
      if (problems.length > 0 || !source.hashes) throw new Error(`content/${id} has problems`);
      const { packageHash } = source.hashes;
      await shelf.write(archiveFile(packageHash), packPackage(source));
      await shelf.write(indexFile(packageHash), [encodeIndex(source)]);
      const { size } = (await shelf.open(archiveFile(packageHash)))!;
      packages.push({
        ...source.hashes,
        manifest: manifestOf(source),
        source: { kind: 'builtIn' },
        installedAt: 0,
        size,
      });
    }
    await shelf.write(builtInIndexName, [new TextEncoder().encode(JSON.stringify({ format: 1, packages }))]);
  },
};
