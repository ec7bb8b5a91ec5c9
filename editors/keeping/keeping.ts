import { proxy, wrap, type Remote } from 'comlink';
import { isLoopbackName, mirrorHeaders, mirrorPath, type MirrorIndex } from '#authoring/keeping/mirror-protocol.ts';
import type { Notice } from '#components/base/services.ts';
import '#pipeline/problem-transfer.ts';
import { Subscribable } from '#pipeline/subscribable.ts';
import { messages, say } from '#schemas/message.ts';
import type { KeepingWorker, MirrorNews } from './keeping.worker.ts';

const text = messages('keeping', {
  /** A notice at start-up. {folder} is a path on this computer. */
  restored: 'This browser had none of your work, so it was restored from {folder}.',
});

const startWorker = () => new Worker(new URL('./keeping.worker.ts', import.meta.url), { type: 'module' });

/** The page's side of the mirror. */
class Mirroring extends Subscribable {
  /** Undefined where there is no mirror. */
  status?: MirrorNews & { readonly folder: string };

  /** Only a page on this machine's loopback even asks. A server that is down now is asked again later. */
  async start(notify: (notice: Notice) => void): Promise<void> {
    if (!isLoopbackName(location.hostname)) return;
    const response = await fetch(mirrorPath, { headers: mirrorHeaders, cache: 'no-store' }).catch(() => undefined);
    if (!response) return void setTimeout(() => void this.start(notify), 30_000);
    if (response.status !== 200 || !response.headers.get('content-type')?.includes('json')) return;
    const { folder } = (await response.json()) as MirrorIndex;
    const hear = (news: MirrorNews) => {
      this.status = { ...news, folder };
      if (news.state === 'copied' && news.restored > 0)
        notify({ kind: 'info', message: say(text.restored, { folder }) });
      this.changed();
    };
    hear({ state: 'copying' });
    await wrap<KeepingWorker>(startWorker()).keepMirroring(proxy(hear));
  }
}

export const mirroring = new Mirroring();

/** Runs one job in a worker of its own, which `signal` ends. Each unit is restored whole or not at all. */
export function inKeepingWorker<Result>(
  job: (api: Remote<KeepingWorker>) => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  const worker = startWorker();
  return new Promise<Result>((resolve, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message));
    signal.addEventListener('abort', () => reject(signal.reason as Error));
    job(wrap<KeepingWorker>(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}
