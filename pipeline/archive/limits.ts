import { messages, say } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';

const text = messages('intakeLimits', {
  /** An archive has too many files. */
  count: 'The package has {count, number} entries, but the limit is {max, number}.',
  /** One file of an archive is too large. */
  entry: 'This file expands to {size, number} bytes, but the limit for one file is {max, number}.',
  /** An archive's files are too large together. */
  total: 'The package expands to {size, number} bytes, but the limit is {max, number}.',
  /** An archive is compressed suspiciously well. */
  ratio:
    'The archive expands {ratio, number}-fold, to {size, number} bytes. The limit on that compression ratio is {max, number}:1.',
});

const MiB = 1024 * 1024;

/** What an archive may expand to (MOD-085). A platform may pass lower ones. */
export const intakeLimits = {
  entrySize: 256 * MiB,
  totalSize: 2048 * MiB,
  entries: 20_000,
  ratio: 200,
  /** The ratio counts only once the total is past this. */
  ratioFrom: 64 * MiB,
};
export type IntakeLimits = Readonly<typeof intakeLimits>;

export const tooManyEntries = (count: number, limits: IntakeLimits): Problem =>
  error('MOD-085', '', say(text.count, { count, max: limits.entries }));

export const breaksRatio = (size: number, compressed: number, limits: IntakeLimits): boolean =>
  size > limits.ratioFrom && size > compressed * limits.ratio;

/** Judges declared sizes. The reader then holds each file to its declaration. */
export function checkLimits(
  files: readonly { name: string; size: number; compressedSize?: number }[],
  limits: IntakeLimits,
): Problem[] {
  const problems = files
    .filter(({ size }) => size > limits.entrySize)
    .map(({ name, size }) => error('MOD-085', '', say(text.entry, { size, max: limits.entrySize }), { file: name }));
  const size = files.reduce((sum, file) => sum + file.size, 0);
  const compressed = files.reduce((sum, file) => sum + (file.compressedSize ?? file.size), 0);
  if (files.length > limits.entries) problems.push(tooManyEntries(files.length, limits));
  if (size > limits.totalSize) problems.push(error('MOD-085', '', say(text.total, { size, max: limits.totalSize })));
  if (breaksRatio(size, compressed, limits)) {
    const ratio = Math.ceil(size / Math.max(compressed, 1));
    problems.push(error('MOD-085', '', say(text.ratio, { ratio, size, max: limits.ratio })));
  }
  return problems;
}
