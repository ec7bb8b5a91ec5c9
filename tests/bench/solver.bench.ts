import { solve } from '#pipeline/resolve/solve.ts';
import { time, type Row } from './measure.ts';

const [packageCount, versionCount] = [1000, 20];

function randomStream(seed: number) {
  return (bound: number) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * bound);
}

/**
 * Each version needs up to four earlier packages. `rangeFor` is told the release that the dependency had reached by
 * then, give or take a few. Every graph has a solution, since all the first releases go together.
 */
function catalogue(seed: number, rangeFor: (release: number, below: (bound: number) => number) => string) {
  const below = randomStream(seed);
  return Array.from({ length: packageCount }, (_unused, index) => {
    const needs = Array.from({ length: index && 1 + below(4) }, () => `mod.p${below(index)}`);
    return Array.from({ length: versionCount }, (_none, release) => {
      const ranges = needs.map((id) => [id, rangeFor(Math.max(0, release - below(4)), below)]);
      return {
        manifest: { id: `mod.p${index}`, version: versionAt(release), dependencies: Object.fromEntries(ranges) },
      };
    });
  }).flat();
}

const versionAt = (release: number) => `${1 + Math.floor(release / 5)}.${release % 5}.0`;

const kinds = {
  'ranges that the newest versions meet': (release) => `^${versionAt(release)}`,
  'one range in ten capped, so that versions must be given up': (release, below) =>
    below(10) === 0 ? `<=${versionAt(release)}` : `>=${versionAt(Math.max(0, release - 5))}`,
  'every range tight, so that hundreds of dead ends must be searched': (release) =>
    `>=${versionAt(Math.max(0, release - 2))} <=${versionAt(release + 1)}`,
};

export default async function* (): AsyncGenerator<Row> {
  const wishes = Array.from({ length: packageCount }, (_unused, index) => ({
    id: `mod.p${(index * 617) % packageCount}`,
  }));
  for (const [name, rangeFor] of Object.entries(kinds)) {
    const graphs = [1, 2, 3, 4, 5].map((seed) => catalogue(seed, rangeFor));
    const value = await time(() => {
      if (!('chosen' in solve(graphs.pop(), wishes))) throw new Error('no solution');
    });
    yield { name: `solve 1,000 packages of 20 versions: ${name}`, value, unit: 'ms', target: 100 };
  }
}
