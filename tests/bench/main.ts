import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });
const isWanted = (file) => positionals.length === 0 || positionals.some((part) => file.includes(part));
const round = (value) => (value === undefined ? undefined : Number(value.toPrecision(3)));

function describe({ name, value, unit, baseline, target, atLeast }) {
  const met = atLeast ? value >= target : value <= target;
  const peer = baseline === undefined ? '' : `peer ${round(baseline)}`;
  const verdict =
    target === undefined ? '' : `target ${atLeast ? '≥' : '≤'} ${round(target)} ${met ? 'met' : 'MISSED'}`;
  return `${name.padEnd(72)} ${`${round(value)} ${unit}`.padStart(14)}  ${peer.padEnd(14)} ${verdict}`.trimEnd();
}

execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { stdio: [0, 2, 2] });
const rows = [];
for (const file of readdirSync('tests/bench').filter((name) => name.endsWith('.bench.ts') && isWanted(name))) {
  const { default: measure } = await import(`./${file}`);
  for await (const row of measure()) {
    rows.push({ baseline: null, target: null, ...row });
    if (!values.json) console.log(describe(row));
  }
}
if (values.json) console.log(JSON.stringify(rows, null, 2));
