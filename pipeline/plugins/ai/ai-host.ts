import type { Problem } from '#schemas/problem.ts';
import type { CompileOptions } from '../compile.ts';
import { PluginFault } from '../fault.ts';
import { limits as sandboxLimits } from '../limits.ts';
import { ModuleCache, type PluginFile } from '../module-cache.ts';
import { optionsFuel } from '../options.ts';
import { Supervisor, watchdogSeconds, type PluginWorker } from '../supervisor.ts';
import type { AiWorkerApi, LoadedAi } from './worker-api.ts';

interface Loading {
  readonly memoryMiB?: number;
  /** Does the work in a worker that the caller has, in place of a new one. */
  readonly lent?: Supervisor<AiWorkerApi>;
}

/** Compiles AI plugins once, and gives each seat a worker of its own. Keep one host for as long as games are played. */
export class AiHost {
  private readonly cache = new ModuleCache<LoadedAi | Problem[]>();

  constructor(
    private readonly spawn: () => PluginWorker<AiWorkerApi>,
    private readonly how: Pick<CompileOptions, 'profile'> = {},
  ) {}

  /** Its worker starts with its first job, and is the caller's to stop. */
  newSupervisor(): Supervisor<AiWorkerApi> {
    return new Supervisor(this.spawn);
  }

  /** Checks, meters and compiles an AI and asks for its options; or says why it cannot be used. */
  async load(
    file: PluginFile,
    { memoryMiB = sandboxLimits.defaultMemoryMiB, lent }: Loading = {},
  ): Promise<LoadedAi | Problem[]> {
    const supervisor = lent ?? this.newSupervisor();
    const limits = { seconds: 4 * watchdogSeconds(optionsFuel) };
    try {
      return await this.cache.get(file, String(memoryMiB), (bytes) =>
        supervisor.run<LoadedAi | Problem[]>(async (api) => api.loadAi(bytes, { ...this.how, memoryMiB }), limits),
      );
    } catch (thrown) {
      if (thrown instanceof PluginFault) return [thrown.problem];
      throw thrown;
    } finally {
      if (!lent) supervisor.stop();
    }
  }
}
