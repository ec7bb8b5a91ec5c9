import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

function isInstalled([name, version]) {
  const path = `node_modules/${name}/package.json`;
  return existsSync(join(root, path)) && readJson(path).version === version;
}

/** Installs the locked dependencies unless they are there. Plain JavaScript, since it runs before any of them. */
export function installDependencies() {
  const { dependencies, devDependencies } = readJson('package.json');
  if (Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) return;
  // As `prepare`, this inherits the flags of the user's own npm command, so those that would divert it are reset.
  // Progress goes to standard error, which keeps the output of `elc --json` clean.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --global=false --dry-run=false', {
    cwd: root,
    shell: true,
    stdio: [0, 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs one of the repository's TypeScript scripts, and exits if it fails. */
export function runScript(script, args, stdio = 'inherit') {
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', script, ...args], { cwd: root, stdio });
  if (status !== 0) process.exit(status ?? 1);
}
