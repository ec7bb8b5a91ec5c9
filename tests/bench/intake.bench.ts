import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import which from 'which';
import { readArchive } from '#pipeline/archive/intake.ts';
import { fileSource } from '#pipeline/node/files.ts';
import { archiveOnDisk, elc, entriesOf, folderOf, rawZip, smallPackage } from '#tests/support/archives.ts';
import { largePackage } from '#tests/support/large-package.ts';
import { time, type Row } from './measure.ts';

const MiB = 1024 * 1024;

async function peerTime(archive: string) {
  if (!which.sync('7z', { nothrow: true })) return void console.error('7z is not installed, so intake has no baseline');
  const [scratch, script] = [folderOf(), '7z x -bso0 -bsp0 -o"$1" "$0" && find "$1" -type f -exec sha256sum {} +'];
  let count = 0;
  return time(() => execFileSync('sh', ['-c', script, archive, join(scratch, `${count++}`)], { stdio: 'ignore' }), 3);
}

function hostileArchives() {
  const zeros = (megabytes: number) => {
    const piece = deflateRawSync(Buffer.alloc(MiB), { finishFlush: 3 });
    return Buffer.concat([...Array(megabytes).fill(piece), deflateRawSync(Buffer.alloc(0))]);
  };
  const plus = (...entries) => rawZip([...entriesOf(smallPackage()), ...entries]);
  return {
    'an honest bomb': plus({ name: 'a.bin', stored: zeros(250), size: 250 * MiB }),
    'a 40 GiB bomb declared as 256 MiB': plus({ name: 'a.bin', stored: zeros(40_000), size: 256 * MiB }),
    'a JSON bomb declared as 256 MiB': plus({ name: 'a.json', stored: zeros(4000), size: 256 * MiB }),
    '60 MiB of empty JSON objects': plus({ name: 'a.json', content: `[${'{},'.repeat(20 * MiB)}{}]` }),
    '20,001 entries': plus(...Array.from({ length: 19_999 }, (_unused, index) => ({ name: `${index}`, method: 0 }))),
  };
}

export default async function* (): AsyncGenerator<Row> {
  const archive = archiveOnDisk(largePackage());
  const baseline = await peerTime(archive);
  const value = await time(() => readArchive(fileSource(archive)));
  yield {
    name: 'inflate, check and hash 100 MB, against 7z x and sha256sum',
    value,
    unit: 'ms',
    baseline,
    target: baseline && baseline / 2,
  };
  yield { name: 'elc hash on that archive', value: await time(() => elc('hash', archive), 3), unit: 'ms', baseline };
  const small = archiveOnDisk(rawZip(entriesOf(smallPackage())));
  yield { name: 'elc validate on a small archive', value: await time(() => elc('validate', small)), unit: 'ms' };

  // A child's own maxRSS starts at its parent's, so the peak is sampled.
  const sampler = `let peak = 0; const note = () => (peak = Math.max(peak, process.memoryUsage.rss()));
    setInterval(note, 2).unref(); process.on('exit', () => console.error(note()));`;
  const reportMemory = `data:text/javascript,${encodeURIComponent(`import { isMainThread } from 'node:worker_threads'; if (isMainThread) { ${sampler} }`)}`;
  for (const [name, bytes] of Object.entries(hostileArchives())) {
    const args = ['--import', reportMemory, 'dist/node/elc.js', 'validate', archiveOnDisk(bytes)];
    let result;
    yield {
      name: `refuse ${name}`,
      value: await time(() => (result = spawnSync(process.execPath, args)), 1),
      unit: 'ms',
      target: 2000,
    };
    if (result.status !== 1) throw new Error(`${name} was not refused`);
    yield { name: `peak memory for ${name}`, value: Number(result.stderr) / MiB, unit: 'MiB', target: 512 };
  }
}
