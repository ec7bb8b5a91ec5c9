import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import satisfies from 'semver/functions/satisfies.js';
import { holds } from '#tests/support/property.ts';
import { answerHalving, isFinished, startHalving, trialOf } from '../library/halving.ts';
import { createFormatter } from '../messages/formatter.ts';
import { explain } from './explain.ts';
import { solve } from './solve.ts';

const format = createFormatter();
const at = (id, version, dependencies = {}, more = {}) => ({ manifest: { id, version, dependencies, ...more } });

function answer(candidates, ...ids) {
  const solution = solve(
    candidates,
    ids.map((id) => ({ id })),
  );
  if (solution.facts) return format(explain(solution.facts).message);
  return [...solution.chosen.values()].map(({ manifest }) => `${manifest.id} ${manifest.version}`).join(', ');
}

test('an older version is taken when the newest cannot be satisfied', () => {
  assert.equal(
    answer([at('a', '1.3.0', { b: '>=1.3' }), at('a', '1.2.0', { b: '>=1.0' }), at('b', '1.2.0')], 'a'),
    'a 1.2.0, b 1.2.0',
  );
});

test('a malformed version or range stops nothing else', () => {
  const candidates = [
    at('a', 'banana'),
    at('a', '2.0.0', { b: '>>1' }),
    at('a', '1.0.0'),
    at('b', '1.0'),
    at('b', '1.1.0'),
  ];
  assert.equal(answer(candidates, 'a', 'b'), 'a 1.0.0, b 1.1.0');
});

test('an optional dependency is not pulled in, and a pre-release is the last resort', () => {
  const candidates = [
    at('a', '1.0.0', {}, { optionalDependencies: { b: '^1' } }),
    at('b', '1.0.0'),
    at('b', '2.0.0'),
    at('b', '3.0.0-rc.1'),
  ];
  assert.equal(answer(candidates, 'a'), 'a 1.0.0');
  assert.equal(answer(candidates, 'b'), 'b 2.0.0');
  assert.equal(answer(candidates, 'b', 'a'), 'b 1.0.0, a 1.0.0');
});

test('an impasse is explained in a sentence or two', () => {
  assert.equal(
    answer([at('a', '1.0.0', { b: '^1' }), at('b', '1.0.0', { c: '^2' })], 'a'),
    'a 1.0.0 needs b ^1 and b 1.0.0 needs c ^2, but c is not available.',
  );
  assert.equal(
    answer([at('a', '1.0.0', { b: '^2' }), at('a', '1.1.0', { b: '^2' }), at('b', '1.2.0')], 'a'),
    'a 1.0.0 to 1.1.0 needs b ^2, but there is only b 1.2.0.',
  );
  assert.equal(
    answer(
      [
        at('a', '1.0.0', { c: '1' }),
        at('b', '1.0.0', { c: '2' }),
        at('c', '1.0.0'),
        at('c', '2.0.0'),
        at('d', '1.0.0'),
      ],
      'd',
      'a',
      'b',
    ),
    'a 1.0.0 needs c 1 and b 1.0.0 needs c 2. No choice of versions allows a 1.0.0 and b 1.0.0 together.',
  );
});

const ids = ['a', 'b', 'c', 'constructor', 'e'];
const ranges = fc.constantFrom('*', '1', '2', '3', '>=2', '<3', '1 || 3');
const related = (maxKeys) => fc.dictionary(fc.constantFrom(...ids), ranges, { maxKeys });
const versions = fc.array(fc.tuple(related(2), related(1), related(1)), { minLength: 1, maxLength: 3 });
const graphs = fc.tuple(...ids.map(() => versions)).map((all) =>
  all.map((list, index) =>
    list.map((relations, number) => {
      const [dependencies, optionalDependencies, conflicts] = relations.map((each) =>
        Object.fromEntries(Object.entries(each).filter(([id]) => id !== ids[index])),
      );
      return at(ids[index], `${number + 1}.0.0`, dependencies, { optionalDependencies, conflicts });
    }),
  ),
);

function isCompatible(set, wished) {
  const versionOf = new Map(set.map(({ manifest }) => [manifest.id, manifest.version]));
  const inRange = ([id, range]) => versionOf.has(id) && satisfies(versionOf.get(id), range);
  const isContent = ({ manifest }) =>
    Object.entries(manifest.dependencies).every(inRange) &&
    Object.entries(manifest.optionalDependencies).every((entry) => !versionOf.has(entry[0]) || inRange(entry)) &&
    !Object.entries(manifest.conflicts).some(inRange);
  return wished.every((id) => versionOf.has(id)) && set.every(isContent);
}

const everySet = (graph) =>
  graph.reduce((sets, list) => sets.flatMap((set) => [set, ...list.map((each) => [...set, each])]), [[]]);

test('it agrees with brute force, and the facts that it cites are enough to rule every set out', () => {
  const outcomes = new Set();
  holds(
    fc.property(graphs, fc.shuffledSubarray(ids, { minLength: 1, maxLength: 3 }), (graph, wished) => {
      const solution = solve(
        graph.flat(),
        wished.map((id) => ({ id })),
      );
      const possible = everySet(graph).filter((set) => isCompatible(set, wished));
      outcomes.add(possible.length > 0);
      assert.equal('chosen' in solution, possible.length > 0);
      if (solution.chosen) {
        assert.ok(isCompatible([...solution.chosen.values()], wished));
        const newest = possible
          .map((set) => set.find(({ manifest }) => manifest.id === wished[0]).manifest.version)
          .sort()
          .at(-1);
        return assert.equal(solution.chosen.get(wished[0]).manifest.version, newest);
      }
      const cited = ({ id, version }, kind) =>
        Object.fromEntries(
          solution.facts
            .filter((fact) => fact.kind === kind && fact.id === id && fact.versions.includes(version))
            .map((fact) => [fact.other, fact.range]),
        );
      const core = graph.map((list) =>
        list.map(({ manifest: m }) =>
          at(m.id, m.version, cited(m, 'dependencies'), {
            optionalDependencies: cited(m, 'optionalDependencies'),
            conflicts: cited(m, 'conflicts'),
          }),
        ),
      );
      const coreWishes = solution.facts.filter(({ kind }) => kind === 'wish').map(({ id }) => id);
      assert.ok(!everySet(core).some((set) => isCompatible(set, coreWishes)));
      assert.match(format(explain(solution.facts).message), /\.$/);
    }),
    300,
  );
  assert.equal(outcomes.size, 2);
});

test('a large graph with hundreds of dead ends is solved', () => {
  let seed = 7;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const candidates = Array.from({ length: 80 }, (_unused, index) => {
    const needs = Array.from({ length: index && 3 }, () => `p${below(index)}`);
    const near = (major) => `>=${Math.max(0, major - 2)} <=${major + 1}`;
    const dependencies = (major) => Object.fromEntries(needs.map((id) => [id, near(Math.max(0, major - below(4)))]));
    return Array.from({ length: 36 }, (_none, major) =>
      at(`p${index}`, `${major}.0.0`, dependencies(major), { optionalDependencies: {}, conflicts: {} }),
    );
  });
  const wished = candidates.map(([{ manifest }]) => manifest.id);
  assert.ok(
    isCompatible(
      [
        ...solve(
          candidates.flat(),
          wished.map((id) => ({ id })),
        ).chosen.values(),
      ],
      wished,
    ),
  );
});

test('halving finds the one or two packages behind a problem, in few trials that can all run', () => {
  const chains = fc.array(fc.nat(), { minLength: 1, maxLength: 60 });
  holds(
    fc.property(chains, fc.array(fc.nat(), { maxLength: 2 }), (links, picks) => {
      const enabled = links
        .map((link, n) => at(`p${n}`, '1.0.0', n > 0 && link % 3 === 0 ? { [`p${link % n}`]: '*' } : {}))
        .reverse();
      const guilty = picks.map((pick) => `p${pick % links.length}`);
      let [search, trials] = [startHalving(enabled), 0];
      for (; !isFinished(search); trials++) {
        const trial = trialOf(search, enabled);
        for (const { manifest } of enabled)
          assert.ok(!trial.has(manifest.id) || Object.keys(manifest.dependencies).every((id) => trial.has(id)));
        search = answerHalving(
          search,
          guilty.every((id) => trial.has(id)),
        );
      }
      assert.ok(search.culprits.every((id) => guilty.includes(id)));
      assert.ok(guilty.every((id) => trialOf(search, enabled).has(id)));
      assert.ok(trials <= 1 + guilty.length * (Math.ceil(Math.log2(links.length)) + 1));
    }),
  );
});
