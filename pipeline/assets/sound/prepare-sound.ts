import { attempt, remember, type Finding } from '../findings.ts';
import type { SoundJob } from '../jobs.ts';
import { openSound, type Sound } from './open-sound.ts';

/** Undefined when the sound cannot be used, which is silence and no error (MOD-470). What is found is remembered. */
export async function prepareSound(job: SoundJob, bytes: Uint8Array): Promise<Sound | undefined> {
  const findings: Finding[] = [];
  const about = { severity: 'warning', part: 'file', rule: 'MOD-470' } as const;
  const sound = await attempt(findings, about, () => openSound(bytes));
  for (const reason of sound?.warnings ?? []) findings.push({ ...about, rule: 'MOD-500', reason });
  remember(job.id, { findings, pixels: 0 });
  return sound;
}
