import { expose, transfer } from 'comlink';
import { balanceChangesBetween } from '#authoring/diff/balance-changes.ts';
import { diff, patch, type Delta } from '#authoring/project/delta.ts';
import type { TableFormat } from '#authoring/tables/table-file.ts';
import { counterWebOf, type CounterWeb } from '#engine/balance/counter-web.ts';
import type { Arena } from '#engine/balance/margin.ts';
import { conform } from '#schemas/field-values.ts';
import { unitSetField } from '#schemas/unit-set.ts';

/** What the page has sent so far. Each call brings a delta from it. */
export interface Inputs {
  readonly set?: unknown;
  readonly earlier?: unknown;
  readonly arena?: Arena;
}

let inputs: Inputs = {};
let web: CounterWeb | undefined;
const tables = () => import('#authoring/tables/unit-table.ts');

const balance = {
  web(delta: Delta): CounterWeb {
    inputs = patch(inputs, delta);
    web = counterWebOf(conform(unitSetField, inputs.set).units, inputs.arena!, web);
    const margins = web.margins.slice();
    return transfer({ ...web, margins }, [margins.buffer]);
  },

  changes(delta: Delta) {
    inputs = patch(inputs, delta);
    return balanceChangesBetween(inputs.earlier, inputs.set, inputs.arena!);
  },

  async exportTable(delta: Delta, format: TableFormat) {
    inputs = patch(inputs, delta);
    return (await tables()).exportUnitTable(inputs.set, format);
  },

  /** The set that a table gives, as a delta from the one sent. */
  async importTable(delta: Delta, file: Blob, keepMissing: boolean | undefined) {
    inputs = patch(inputs, delta);
    const { set } = inputs;
    const { draft, ...rest } = await (
      await tables()
    ).importUnitTable(new Uint8Array(await file.arrayBuffer()), set, keepMissing);
    return { ...rest, delta: diff(set, draft) };
  },
};

export type BalanceWorker = typeof balance;

expose(balance);
