import type { Message } from '#schemas/message.ts';
import type { Severity } from '#schemas/problem.ts';
import { AssetFault } from './asset-fault.ts';

/** Something wrong with a file's content. It names no path, since the same bytes may lie under several. */
export interface Finding {
  readonly severity: Severity;
  readonly part: 'file' | 'mask';
  readonly rule: string;
  readonly reason: Message;
}

/** Runs one step on a file. If the file cannot be used, notes why and gives undefined. */
export async function attempt<T>(
  findings: Finding[],
  about: Omit<Finding, 'reason'>,
  step: () => Promise<T>,
): Promise<T | undefined> {
  try {
    return await step();
  } catch (thrown) {
    if (!(thrown instanceof AssetFault)) throw thrown;
    findings.push({ ...about, reason: thrown.reason });
    return undefined;
  }
}

/** What decoding a picture or a sound showed. `pixels` is the room that it takes in an atlas. */
export interface Inspection {
  readonly findings: readonly Finding[];
  readonly pixels: number;
}

const inspections = new Map<string, Inspection>();
const mostRemembered = 50_000;

/** Keeps what a job showed, so that neither checking after an edit nor checking after bundling decodes it again. */
export function remember(jobId: string, inspection: Inspection): Inspection {
  if (inspections.size >= mostRemembered) inspections.delete(inspections.keys().next().value!);
  inspections.set(jobId, inspection);
  return inspection;
}

export const recall = (jobId: string): Inspection | undefined => inspections.get(jobId);
