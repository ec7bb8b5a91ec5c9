import { manifestPath } from '#schemas/manifest.ts';
import { messages, say } from '#schemas/message.ts';
import { failure, type ProblemError } from '../problem-error.ts';

const text = messages('archiveReduce', {
  /** A package lacks its main file. */
  noManifest: 'There is no manifest.json at the top of the package.',
  /** A package's main file is misnamed or too deep. */
  misplaced:
    'There is no manifest.json at the top of the package, but there is “{path}”. It must have exactly that name, in lower case, inside at most one folder.',
  /** An archive holds another archive. */
  nested: 'There is no manifest.json at the top of this archive. It holds “{path}”: unpack it, and use that file.',
});

/** What operating systems, archivers and version control leave behind. */
export const isLitter = (name: string): boolean => /^(\..*|__macosx|thumbs\.db|desktop\.ini)$/is.test(name);

export function noManifest(paths: readonly string[]): ProblemError {
  const path = paths.find((each) => /(^|\/)manifest\.json(\.txt|\.json)?$/i.test(each));
  if (path !== undefined) return failure('MOD-020', say(text.misplaced, { path }));
  const inner = paths.find((each) => /\.elcmod$/i.test(each));
  return failure('MOD-020', inner === undefined ? text.noManifest : say(text.nested, { path: inner }));
}

/** The files of the conforming package inside an archive, each with its path there. Paths may still collide. */
export function reduceEntries<Entry extends { name: string }>(entries: readonly Entry[]): [string, Entry][] {
  const files = entries.flatMap((entry): [string, Entry][] => {
    const names = entry.name
      .normalize()
      .split(/[\\/]/)
      .filter((name) => name !== '.');
    return !names.at(-1) || names.some(isLitter) ? [] : [[names.join('/'), entry]];
  });
  const paths = files.map(([path]) => path);
  if (paths.includes(manifestPath)) return files;
  const wrapper = paths[0]?.slice(0, paths[0].indexOf('/') + 1) ?? '';
  if (!paths.includes(wrapper + manifestPath) || !paths.every((path) => path.startsWith(wrapper)))
    throw noManifest(paths);
  return files.map(([path, entry]) => [path.slice(wrapper.length), entry]);
}
