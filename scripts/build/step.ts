import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';

export interface BuildStep {
  readonly name: string;
  /** Globs of the files whose change makes the step run again. */
  readonly inputs: readonly string[];
  /** A path that the step makes; the step runs again when it is gone. */
  readonly output: string;
  run(): Promise<void>;
}

const stampFolder = '.cache/build';

function fingerprint(inputs: readonly string[]): string {
  const hash = createHash('sha256');
  const paths = globSync([...inputs, 'package-lock.json', 'scripts/build/**'], {
    ignore: ['**/*.test.ts', '**/*.soak.ts', '**/node_modules/**'],
  });
  for (const path of paths.sort()) {
    const { size, mtimeMs } = statSync(path);
    hash.update(`${path}\0${size}\0${mtimeMs}\0`);
  }
  return hash.digest('hex');
}

export async function runIfStale(step: BuildStep): Promise<void> {
  const stampPath = `${stampFolder}/${step.name}`;
  const stamp = fingerprint(step.inputs);
  if (existsSync(step.output) && existsSync(stampPath) && readFileSync(stampPath, 'utf8') === stamp) return;
  rmSync(stampPath, { force: true });
  const started = performance.now();
  await step.run();
  mkdirSync(stampFolder, { recursive: true });
  writeFileSync(stampPath, stamp);
  console.error(`Built ${step.name} in ${((performance.now() - started) / 1000).toFixed(1)} s`);
}
