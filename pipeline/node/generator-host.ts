import { GeneratorHost } from '../plugins/worldgen/generator-host.ts';
import { startWorker } from './worker.ts';

/** Starts a host, and its worker thread, for the length of one job. */
export async function withGeneratorHost<Result>(job: (host: GeneratorHost) => Promise<Result>): Promise<Result> {
  const host = new GeneratorHost(() => startWorker('plugin'));
  try {
    host.warmUp();
    return await job(host);
  } finally {
    host.stop();
  }
}
