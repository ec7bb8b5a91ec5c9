import { failure, ProblemError, problemsIn } from '#pipeline/problem-error.ts';
import { messages } from '#schemas/message.ts';
import { inFile } from '#schemas/problem.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import { decodePicture, defaultPictureOptions, importPicture } from './picture.ts';
import { IMPORT_RULE, mayBeTiled } from './tiled-document.ts';
import { importTiled } from './tiled-import.ts';

const text = messages('map.source', {
  /** Why some chosen files cannot be imported. */
  several: 'Choose one picture, or one Tiled map together with its tilesets and their pictures.',
});

export interface SourceFile {
  readonly name: string;
  read(): Promise<Uint8Array>;
}

async function mainFileOf(files: readonly SourceFile[]): Promise<SourceFile> {
  const maps: SourceFile[] = [];
  for (const file of files) {
    const isJsonMap = async () => /"layers"\s*:/.test(new TextDecoder().decode(await file.read()));
    if (files.length === 1 || /\.tm[xj]$/i.test(file.name) || (/\.json$/i.test(file.name) && (await isJsonMap())))
      maps.push(file);
  }
  if (maps.length !== 1) throw failure(IMPORT_RULE, text.several);
  return maps[0]!;
}

/** Reads what a person picked. A page is given no folders, so a Tiled map finds its other files by name alone. */
export async function openSource(files: readonly SourceFile[], set: TerrainSet) {
  const main = await mainFileOf(files);
  const name = main.name.replace(/\.[^.]*$/, '');
  const readBeside = async (path: string) => files.find((file) => file.name === path.split(/[\\/]/).at(-1))?.read();
  try {
    const bytes = await main.read();
    if (mayBeTiled(bytes)) return { name, imported: await importTiled(bytes, readBeside, set) };
    const pixels = await decodePicture(bytes);
    const options = defaultPictureOptions(pixels);
    return { name, pixels, options, imported: importPicture(pixels, options, set) };
  } catch (thrown) {
    throw new ProblemError(inFile(main.name, problemsIn(thrown)));
  }
}
