/**
 * Fits engine/terms/length-model.json to self-play: `npm run fit-length -- [GAMES]`. Played games are kept in
 * .cache/length-trials.jsonl, so a run can be stopped and taken up again. Delete that file when the rules, the stock AI
 * or the stock units change.
 */
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { estimateLength } from '#engine/terms/length.ts';
import { playTrial } from '#tests/support/length-trials.ts';

const [trialsPath, modelPath] = ['.cache/length-trials.jsonl', 'engine/terms/length-model.json'];
const lines = existsSync(trialsPath) ? readFileSync(trialsPath, 'utf8').trim().split('\n') : [];
const played = lines.map((line) => JSON.parse(line));
for (let number = played.length; number < Number(process.argv[2] ?? 400); number++) {
  played.push((await playTrial(number, number)) ?? null);
  appendFileSync(trialsPath, `${JSON.stringify(played.at(-1))}\n`);
}
const trials = played.filter(Boolean);

const model = JSON.parse(readFileSync(modelPath, 'utf8'));
const figures = Object.values<any>(model).flatMap((part) =>
  Object.keys(part).map((key) => ({ part, key, first: part[key] })),
);

/** Absolute error of the logarithm, whose best fit is the median. A slight pull keeps rarely seen figures in place. */
function misfit() {
  const errors = trials.map(({ terms, facts, turns, track }) => {
    const estimate = estimateLength(terms, facts, model);
    return Math.abs(Math.log(estimate.likely / turns)) + (estimate.track === track ? 0 : 0.05);
  });
  const drift = figures.map(({ part, key, first }) => Math.log((part[key] + 50) / (first + 50)) ** 2);
  const isRising = model.share.every((factor, index) => index === 0 || factor > model.share[index - 1]);
  return isRising ? [...errors, ...drift].reduce((sum, each) => sum + each) : Infinity;
}

let best = misfit();
for (const stride of [0.3, 0.15, 0.08, 0.04, 0.02].flatMap((each) => Array(6).fill(each))) {
  for (const { part, key } of figures) {
    for (const direction of [1, -1]) {
      const before = part[key];
      part[key] = Math.max(0, Math.round(before + direction * stride * (before + 50)));
      const now = misfit();
      if (now < best) best = now;
      else part[key] = before;
    }
  }
}
writeFileSync(modelPath, `${JSON.stringify(model, null, 2)}\n`);
const within = trials.filter(({ terms, facts, turns }) => {
  const { low, high } = estimateLength(terms, facts, model);
  return low <= turns && turns <= high;
});
console.log(`Fitted to ${trials.length} games; ${within.length} of them lie in their estimated range.`);
