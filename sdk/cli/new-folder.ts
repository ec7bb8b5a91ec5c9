import { existsSync, readdirSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isLitter } from '#pipeline/archive/reduce.ts';
import { failure } from '#pipeline/problem-error.ts';
import { messages } from '#schemas/message.ts';

const text = messages('cli.newFolder', {
  /** The folder to write has files in it. */
  notEmpty: 'This folder is not empty. Choose a new one, so that nothing is overwritten.',
});

export type FolderFiles = AsyncIterable<readonly [path: string, content: string | Uint8Array]>;

/** Fills a folder that is new or holds only dot-files, which stay as they are. A failure leaves it as it was. */
export async function writeNewFolder(folder: string, files: FolderFiles): Promise<string[]> {
  const before = existsSync(folder) ? readdirSync(folder) : [];
  if (!before.every(isLitter)) throw failure('MOD-080', text.notEmpty, folder);
  const written: string[] = [];
  try {
    for await (const [path, content] of files) {
      if (isLitter(path.split('/')[0]!) && existsSync(join(folder, path))) continue;
      written.push(path);
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), content, { flag: 'wx' });
    }
  } catch (thrown) {
    const tops = written.map((path) => path.split('/')[0]!).filter((top) => !before.includes(top));
    for (const top of tops) await rm(join(folder, top), { recursive: true, force: true });
    throw thrown;
  }
  return written;
}
