import { messages, say } from '#schemas/message.ts';
import { failure, ProblemError } from '../problem-error.ts';
import type { OpenPackage } from './contents.ts';
import { readFolder, type Folder, type FolderEntry } from './folder.ts';

const text = messages('watchFolder', {
  /** A watched folder is gone, or may not be read. {cause} is the system's own message. */
  unreadable: 'The folder cannot be read: {cause}',
});

/** In milliseconds. Polling needs no support from the platform, and is not misled by editors that save by renaming. */
const pollInterval = 250;

type Probe = () => Promise<boolean>;

/** A folder that notes, for all that is read through it, how to tell that it has changed since. */
function probed(folder: Folder, probes: Probe[]): Folder {
  async function noting<Value>(look: () => Promise<Value>, stampOf: (value: Value) => string): Promise<Value> {
    const looking = look();
    const stamp = looking.then(stampOf, () => undefined);
    probes.push(async () => (await look().then(stampOf, () => undefined)) !== (await stamp));
    return looking;
  }
  const wrap = (entry: FolderEntry): FolderEntry => {
    if (entry.kind === 'folder') return { ...entry, folder: probed(entry.folder, probes) };
    return entry.kind === 'file'
      ? {
          ...entry,
          open: () =>
            noting(
              () => entry.open(),
              ({ size, modified }) => `${size} ${modified}`,
            ),
        }
      : entry;
  };
  const namesOf = (entries: FolderEntry[]) =>
    entries
      .map(({ name }) => name)
      .sort()
      .join('/');
  return { list: async () => (await noting(() => folder.list(), namesOf)).map(wrap) };
}

/** What `use` makes of a folder's package, now and after each change to a file that it reaches, until `signal` ends it. */
export async function* watchFolder<Result>(
  folder: Folder,
  use: (source: OpenPackage) => Promise<Result>,
  signal: AbortSignal,
): AsyncGenerator<Result | ProblemError> {
  while (!signal.aborted) {
    const probes: Probe[] = [];
    yield await readFolder(probed(folder, probes))
      .then(use)
      .catch((thrown: unknown) =>
        thrown instanceof ProblemError ? thrown : failure('MOD-670', say(text.unreadable, { cause: String(thrown) })),
      );
    do await new Promise((resolve) => setTimeout(resolve, pollInterval));
    while (!signal.aborted && !(await Promise.all(probes.map((probe) => probe()))).includes(true));
  }
}
