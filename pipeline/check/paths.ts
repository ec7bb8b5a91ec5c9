import { messages, say, type Message } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';

const text = messages('packagePath', {
  /** A file's name inside a package would lead outside it. */
  escapes: 'The path “{path}” leads outside the package. Paths are relative, with no “..” and no drive letter.',
  /** A file's name has a forbidden character. */
  character: 'The path “{path}” holds {character}. Names may hold letters, digits, spaces and . _ - + ( ) only.',
  /** A file's name is empty, or starts or ends badly. */
  edge: 'In the path “{path}”, a name is empty, starts with a dot, or ends with a dot or a space.',
  /** A file is named CON, NUL, COM1 or the like. */
  device: 'In the path “{path}”, “{name}” is a device name on Windows. Rename it.',
  /** A path is too long for file systems. */
  tooLong: 'The path “{path}…” is too long. A name may have 255 bytes, and a path 1,000 characters.',
  /** Accents are stored as separate characters. */
  decomposed: 'The path “{path}” has decomposed accents. Write it in Unicode form NFC.',
  /** Two files or folders would be the same one on Windows or macOS. */
  collision: '“{path}” and “{other}” differ only in letter case, so they collide on some systems. Rename one.',
  /** The same name is stored twice, or is both a file and a folder. */
  twice: 'The name “{path}” appears twice in the package.',
});

const deviceName = /^(con|prn|aux|nul|com[0-9]|lpt[0-9])( *\..*)?$/i;
const utf8 = new TextEncoder();

/** The mistake of a path, written with either kind of slash, that could lead outside its package. */
export function escapeMistake(path: string): Message | undefined {
  return /^[\\/]|^[a-z]:|(^|[\\/])\.\.([\\/]|$)/i.test(path) ? say(text.escapes, { path }) : undefined;
}

/** Why a path may not be used in a package (MOD-120), if so. */
export function pathMistake(path: string): Message | undefined {
  const names = path.split('/');
  if (path.length > 1000 || names.some((name) => name.length > 63 && utf8.encode(name).length > 255))
    return say(text.tooLong, { path: path.slice(0, 60).toWellFormed() });
  const escape = escapeMistake(path);
  if (escape) return escape;
  const character = /[^\p{L}\p{M}\p{Nd} ._+()/-]/u.exec(path)?.[0];
  if (character) return say(text.character, { path, character: JSON.stringify(character) });
  if (names.some((name) => /^$|^\.|[. ]$/.test(name))) return say(text.edge, { path });
  const name = names.find((each) => deviceName.test(each));
  if (name) return say(text.device, { path, name });
  return path === path.normalize() ? undefined : say(text.decomposed, { path });
}

/** Upper case first, so that ß and ss, or σ and ς, fold alike. */
export const foldCase = (path: string): string => path.toUpperCase().toLowerCase();

/** The character and collision rules, for all the paths of one package. */
export function checkPaths(paths: Iterable<string>): Problem[] {
  const problems: Problem[] = [];
  const [files, folders] = [new Map<string, string>(), new Map<string, string>()];
  for (const path of [...paths].sort()) {
    let mistake = pathMistake(path);
    const clash = (name: string, other: string) =>
      say(name === other ? text.twice : text.collision, { path: name, other });
    const other = files.get(foldCase(path)) ?? folders.get(foldCase(path));
    if (other !== undefined) mistake ??= clash(path, other);
    files.set(foldCase(path), path);
    for (let end = path.lastIndexOf('/'); end > 0 && !mistake; end = path.lastIndexOf('/', end - 1)) {
      const folder = path.slice(0, end);
      const [asFile, asFolder] = [files.get(foldCase(folder)), folders.get(foldCase(folder))];
      if (asFolder === folder) break;
      if ((asFile ?? asFolder) !== undefined) mistake = clash(folder, (asFile ?? asFolder)!);
      else folders.set(foldCase(folder), folder);
    }
    if (mistake) problems.push(error('MOD-085', '', mistake, { file: path }));
  }
  return problems;
}
