import { wrap, type Remote } from 'comlink';
import { diff } from '#authoring/project/delta.ts';
import '#pipeline/problem-transfer.ts';
import type { Inputs, TranslationWorker } from './translation.worker.ts';

let remote: Remote<TranslationWorker> | undefined;
let sent: Inputs | undefined;

/** The worker that checks, searches and converts translations, once it has been sent what changed in `inputs`. */
export function translator(inputs: Inputs): Remote<TranslationWorker> {
  remote ??= wrap<TranslationWorker>(
    new Worker(new URL('./translation.worker.ts', import.meta.url), { type: 'module' }),
  );
  void remote.update(diff(sent, inputs));
  sent = inputs;
  return remote;
}
