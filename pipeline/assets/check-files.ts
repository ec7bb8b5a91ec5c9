import { pointerTo } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { error, warning, type Problem } from '#schemas/problem.ts';
import { budgets } from './budgets.ts';
import { recall, type Inspection } from './findings.ts';
import type { ImageJob, Keyed, ReadFile, SoundJob } from './jobs.ts';

const text = messages('assetFiles', {
  /** A picture or a tint mask is refused. {reason} is a whole sentence. */
  unusable: 'The {part, select, mask {mask} other {picture}} “{path}” cannot be used. {reason}',
  /** A sound cannot be decoded. {reason} is a whole sentence. */
  silent: 'The sound “{path}” plays as silence. {reason}',
  /** Something about a file that is still used. {reason} is a whole sentence. */
  remark: '“{path}”: {reason}',
  /** A pack needs a lot of graphics memory. */
  heavy: 'With this picture the pack needs more than {size, number} MiB of texture memory, which a phone may not have.',
  /** A pack needs too much graphics memory. */
  tooHeavy:
    'With this picture the pack needs more than {size, number} MiB of texture memory, which is the limit. Use fewer or smaller pictures.',
});

/** The codecs load only when there is something to decode. */
async function inspectImage(job: ImageJob, read: ReadFile): Promise<Inspection> {
  // What is found does not depend on the scale, and a small one draws SVG sooner.
  if (!recall(job.id)) await (await (await import('./image/sprite.ts')).openSprite(job, read, 1))?.draw();
  return recall(job.id)!;
}

async function inspectSound(job: SoundJob, read: ReadFile): Promise<Inspection> {
  if (!recall(job.id)) await (await import('./sound/prepare-sound.ts')).prepareSound(job, await read(job.file));
  return recall(job.id)!;
}

function problemsOf({ findings }: Inspection, job: Omit<ImageJob, 'size'>, pointer: string): Problem[] {
  return findings.map(({ severity, part, rule, reason }) => {
    const form = severity === 'error' ? text.unusable : rule === 'MOD-470' ? text.silent : text.remark;
    const message = say(form, { part, path: job[part]!.path, reason });
    return (severity === 'error' ? error : warning)(rule, pointerTo(pointer, part), message);
  });
}

const textureMiB = (pixels: number) => ({ size: (pixels * 4) / 2 ** 20 });

/** Decodes each picture that has not been seen before, and adds up the texture memory of all (MOD-500). */
export async function checkImages(images: Keyed<ImageJob>, read: ReadFile): Promise<Problem[]> {
  const problems: Problem[] = [];
  const counted = new Set<string>();
  let pixels = 0;
  for (const [key, job] of images) {
    const pointer = pointerTo('/images', key);
    const inspection = await inspectImage(job, read);
    problems.push(...problemsOf(inspection, job, pointer));
    const before = pixels;
    if (!counted.has(job.id)) pixels += inspection.pixels;
    counted.add(job.id);
    if (pixels > budgets.atlasPixels) {
      return [...problems, error('MOD-500', pointer, say(text.tooHeavy, textureMiB(budgets.atlasPixels)))];
    }
    if (before <= budgets.advisedAtlasPixels && pixels > budgets.advisedAtlasPixels) {
      problems.push(warning('MOD-500', pointer, say(text.heavy, textureMiB(budgets.advisedAtlasPixels))));
    }
  }
  return problems;
}

export async function checkSounds(sounds: Keyed<SoundJob>, read: ReadFile): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const [key, job] of sounds) {
    problems.push(...problemsOf(await inspectSound(job, read), job, pointerTo('/sounds', key)));
  }
  return problems;
}
