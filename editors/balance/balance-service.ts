import { wrap, type Remote } from 'comlink';
import type { BalanceChanges } from '#authoring/diff/balance-changes.ts';
import { diff, patch, type Delta } from '#authoring/project/delta.ts';
import type { TableFormat } from '#authoring/tables/table-file.ts';
import type { UnitImport } from '#authoring/tables/unit-table.ts';
import type { CounterWeb } from '#engine/balance/counter-web.ts';
import type { Arena } from '#engine/balance/margin.ts';
import type { BalanceWorker, Inputs } from './balance.worker.ts';

/**
 * Whole-roster work, in a worker of its own so that it never holds up the checks. The worker is sent only what has
 * changed, and a request whose signal is aborted before its turn is never sent.
 */
class BalanceService {
  #remote: Remote<BalanceWorker> | undefined;
  #sent: Inputs = {};
  #queue: Promise<unknown> = Promise.resolve();

  web(set: unknown, arena: Arena, signal: AbortSignal): Promise<CounterWeb> {
    return this.#inTurn({ set, arena }, (worker, delta) => worker.web(delta), signal);
  }

  changes(earlier: unknown, set: unknown, arena: Arena, signal?: AbortSignal): Promise<BalanceChanges> {
    return this.#inTurn({ earlier, set, arena }, (worker, delta) => worker.changes(delta), signal);
  }

  exportTable(set: unknown, format: TableFormat): Promise<Uint8Array> {
    return this.#inTurn({ set }, (worker, delta) => worker.exportTable(delta, format));
  }

  async importTable(set: unknown, file: Blob, keepMissing?: boolean): Promise<UnitImport> {
    const { delta, ...rest } = await this.#inTurn({ set }, (worker, change) =>
      worker.importTable(change, file, keepMissing),
    );
    return { ...rest, draft: patch(set, delta) };
  }

  #inTurn<Result>(
    inputs: Inputs,
    call: (worker: Remote<BalanceWorker>, delta: Delta) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    const result = this.#queue.then(() => {
      signal?.throwIfAborted();
      this.#remote ??= wrap<BalanceWorker>(
        new Worker(new URL('./balance.worker.ts', import.meta.url), { type: 'module' }),
      );
      const before = this.#sent;
      this.#sent = { ...before, ...inputs };
      return call(this.#remote, diff(before, this.#sent));
    });
    this.#queue = result.catch(() => undefined);
    return result;
  }
}

export const balanceService = new BalanceService();
