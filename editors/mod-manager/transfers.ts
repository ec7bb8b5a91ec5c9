import { Download, Interrupted } from '#pipeline/library/download.ts';
import type { OfferedFile } from '#pipeline/browser/library.worker.ts';
import { Subscribable } from '#pipeline/subscribable.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { sizeText } from './wording.ts';

const text = messages('mods.transfers', {
  /** A download under way. {received} and {total} are sizes. */
  downloading: 'Downloading from {host}: {received}{known, select, true { of {total}} other {}}',
  /** A download that the player has paused. */
  paused: 'Paused at {received}',
});

/** One long piece of work, as the user sees it. */
export interface Transfer {
  label: Message;
  /** From 0 to 1; absent while that is unknown. */
  share?: number;
  pause?: () => void;
  resume?: () => void;
  readonly cancel: () => void;
}

export interface Reporter {
  readonly signal: AbortSignal;
  readonly update: (changes: Partial<Omit<Transfer, 'cancel'>>) => void;
}

/** The downloads and installs under way. They go on when the user leaves the Mod Manager. */
class Transfers extends Subscribable {
  readonly all = new Set<Transfer>();

  /** Shows `work` until it ends. Undefined means that the user cancelled it. */
  async run<Result>(label: Message, work: (reporter: Reporter) => Promise<Result>): Promise<Result | undefined> {
    const cancelling = new AbortController();
    const transfer: Transfer = { label, cancel: () => cancelling.abort() };
    const update: Reporter['update'] = (changes) => {
      Object.assign(transfer, changes);
      this.changed();
    };
    this.all.add(transfer);
    update({});
    try {
      return await work({ signal: cancelling.signal, update });
    } catch (thrown) {
      if (cancelling.signal.aborted) return undefined;
      throw thrown;
    } finally {
      this.all.delete(transfer);
      update({});
    }
  }
}

export const transfers = new Transfers();

/** Fetches a package. After a pause or a broken connection it waits for the user, and then asks only for the rest. */
export async function fetchPackage(url: string, { signal, update }: Reporter): Promise<OfferedFile> {
  const download = new Download(url);
  let received = 0;
  function onProgress(bytes: number, total?: number): void {
    const sizes = {
      received: sizeText((received = bytes)),
      total: sizeText(total ?? 0),
      known: String(total !== undefined),
    };
    update({ label: say(text.downloading, { host: new URL(url).host, ...sizes }), share: total && bytes / total });
  }
  for (;;) {
    const pausing = new AbortController();
    update({ pause: () => pausing.abort(), resume: undefined });
    try {
      const file = await download.run({ onProgress, signal: AbortSignal.any([signal, pausing.signal]) });
      update({ pause: undefined, share: undefined });
      return { file, source: { kind: 'url', url, edition: download.edition } };
    } catch (thrown) {
      if (signal.aborted || !(pausing.signal.aborted || thrown instanceof Interrupted)) throw thrown;
      const label =
        thrown instanceof Interrupted
          ? thrown.problems[0]!.message
          : say(text.paused, { received: sizeText(received) });
      await new Promise<void>((resume) => {
        update({ label, pause: undefined, resume });
        signal.addEventListener('abort', () => resume());
      });
      signal.throwIfAborted();
    }
  }
}
