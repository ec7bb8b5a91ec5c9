import Range from 'semver/classes/range.js';
import SemVer from 'semver/classes/semver.js';

const mostRemembered = 100_000;

/** Thousands of packages share few distinct versions and ranges, so each text is parsed once. Null is malformed. */
function parsedOnce<T>(parse: (text: string) => T): (text: string) => T | null {
  const known = new Map<string, T | null>();
  return (text) => {
    let value = known.get(text);
    if (value !== undefined) return value;
    try {
      value = parse(text);
    } catch {
      value = null;
    }
    if (known.size >= mostRemembered) known.clear();
    known.set(text, value);
    return value;
  };
}

const versionOf = parsedOnce((text) => new SemVer(text));
const rangeOf = parsedOnce((text) => ({ range: new Range(text), verdicts: new Map<string, boolean>() }));

export const isWellFormed = (version: string): boolean => versionOf(version) !== null;

/** SemVer's rule, except that `*` takes pre-releases too. Nothing malformed admits or is admitted. */
export function admits(range: string, version: string): boolean {
  const known = rangeOf(range);
  let verdict = known?.verdicts.get(version);
  if (verdict !== undefined) return verdict;
  const parsed = versionOf(version);
  verdict = known !== null && parsed !== null && (range === '*' || known.range.test(parsed));
  known?.verdicts.set(version, verdict);
  return verdict;
}

/** Malformed versions come last. */
export function newestFirst(a: string, b: string): number {
  const [first, second] = [versionOf(a), versionOf(b)];
  return first && second ? second.compare(first) : Number(!first) - Number(!second);
}

export const isPrerelease = (version: string): boolean => (versionOf(version)?.prerelease.length ?? 0) > 0;
