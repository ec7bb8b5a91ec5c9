import { proxy } from 'comlink';
import type { Notice } from '#components/base/services.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import { devEventsPath, devPackagePath, type DevEvent } from '#pipeline/library/dev-protocol.ts';
import { fetchReadable } from '#pipeline/library/download.ts';
import type { Verdict } from '#pipeline/library/install.ts';
import { problemsIn } from '#pipeline/problem-error.ts';
import { Subscribable } from '#pipeline/subscribable.ts';
import type { Manifest } from '#schemas/manifest.ts';
import { messages, say } from '#schemas/message.ts';
import { isError } from '#schemas/problem.ts';

const text = messages('mods.developing', {
  /** A notice. */
  reloaded: 'Reloaded {name}.',
  /** A notice. {problem} is a whole sentence. */
  refused: '{name} was not reloaded. {file}: {problem}',
});

/** Where the page remembers the development server, so that a reload goes on watching it. */
const storageKey = 'elc-dev-server';

export interface Watch {
  /** The server's origin, or the folder's name. */
  readonly place: string;
  isConnected: boolean;
  /** The result of the last change. */
  verdict?: Verdict;
  /** Of the last version that loaded. */
  manifest?: Manifest;
  readonly end: () => void;
}

interface Services {
  readonly library: PackageLibrary;
  readonly notify: (notice: Notice) => void;
}

/** Developer mode (MOD-670): one watched folder, whose every change is put to use at once, on any screen. */
class Developing extends Subscribable {
  watch?: Watch;

  /** Takes up the server that was watched before the page was loaded, if any. */
  resume(services: Services): void {
    const origin = localStorage.getItem(storageKey);
    if (origin && !this.watch) this.watchServer(services, origin);
  }

  watchServer(services: Services, origin: string): void {
    const events = new EventSource(origin + devEventsPath);
    const watch = this.#begin({ place: origin, isConnected: false, end: () => events.close() });
    localStorage.setItem(storageKey, origin);
    const load = async ({ name, problems }: DevEvent): Promise<Verdict> => {
      if (problems.length > 0) return { problems };
      const file = await (await fetchReadable(origin + devPackagePath, { cache: 'no-store' })).blob();
      if (watch !== this.watch) return { problems: [] };
      return services.library.change((api) => api.develop({ file, source: { kind: 'developer', name } }));
    };
    let queue: Promise<unknown> = Promise.resolve();
    events.onmessage = ({ data }: MessageEvent<string>) => {
      const next = () =>
        load(JSON.parse(data) as DevEvent).catch((thrown: unknown) => ({ problems: problemsIn(thrown) }));
      queue = queue.then(next, next).then((verdict) => this.#hear(services, watch, verdict));
    };
    events.onopen = events.onerror = () => {
      watch.isConnected = events.readyState === EventSource.OPEN;
      this.changed();
    };
  }

  async watchFolder(services: Services, handle: FileSystemDirectoryHandle): Promise<void> {
    const { library } = services;
    const job = crypto.randomUUID();
    const watch = this.#begin({
      place: handle.name,
      isConnected: true,
      end: () => void library.ask((api) => api.cancel(job)),
    });
    const onReload = (verdict: Verdict) => {
      library.announceChange();
      this.#hear(services, watch, verdict);
    };
    await library.ask((api) => api.developFolder(job, handle, proxy(onReload)));
  }

  stop(): void {
    this.watch?.end();
    this.watch = undefined;
    localStorage.removeItem(storageKey);
    this.changed();
  }

  #begin(watch: Watch): Watch {
    this.stop();
    this.watch = watch;
    this.changed();
    return watch;
  }

  #hear({ notify }: Services, watch: Watch, verdict: Verdict): void {
    if (watch !== this.watch) return;
    watch.manifest = verdict.record?.manifest ?? watch.manifest;
    const [fault, name] = [verdict.problems.find(isError), watch.manifest?.name ?? watch.place];
    if (fault)
      notify({ kind: 'warning', message: say(text.refused, { name, file: fault.file, problem: fault.message }) });
    else if (watch.verdict) notify({ kind: 'info', message: say(text.reloaded, { name }) });
    watch.verdict = verdict;
    this.changed();
  }
}

export const developing = new Developing();
