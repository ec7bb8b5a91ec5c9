import { createContext } from '@lit/context';
import type { GeneratorHost } from '#pipeline/plugins/worldgen/generator-host.ts';

/** A lane is a worker with its own queue, so that a gallery never holds up the preview. */
export type Lane = 'preview' | 'gallery';

/** The generator hosts of a page. Each is loaded and started on first use. */
export class GeneratorService {
  readonly #hosts = new Map<Lane, Promise<GeneratorHost>>();

  host(lane: Lane = 'preview'): Promise<GeneratorHost> {
    if (!this.#hosts.has(lane)) this.#hosts.set(lane, this.#start());
    return this.#hosts.get(lane)!;
  }

  async #start(): Promise<GeneratorHost> {
    const [{ GeneratorHost }, { startBrowserWorker }] = await Promise.all([
      import('#pipeline/plugins/worldgen/generator-host.ts'),
      import('#pipeline/plugins/browser-worker.ts'),
    ]);
    const host = new GeneratorHost(startBrowserWorker);
    host.warmUp();
    return host;
  }
}

export const generatorsContext = createContext<Pick<GeneratorService, 'host'>>('elc-generators');
