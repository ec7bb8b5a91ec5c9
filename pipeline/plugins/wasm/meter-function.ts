import { limits, prices } from '../limits.ts';
import { Reader, signed, unsigned, type Writer } from './bytes.ts';
import { typeCodes, type Span } from './module.ts';
import type { FunctionPlan, Site } from './plan.ts';

const op = {
  ...{ unreachable: 0x00, block: 0x02, end: 0x0b, br: 0x0c, brIf: 0x0d, return: 0x0f, select: 0x1b, noResult: 0x40 },
  ...{ localGet: 0x20, localSet: 0x21, localTee: 0x22, globalGet: 0x23, globalSet: 0x24 },
  ...{ i32Const: 0x41, i32Eq: 0x46, i32LtS: 0x48, i32LtU: 0x49, i32Add: 0x6a, i32Sub: 0x6b, i32DivU: 0x6e },
  ...{ i64Const: 0x42, i64LtS: 0x53, i64Add: 0x7c, i64Sub: 0x7d, i64Mul: 0x7e, i64ExtendU: 0xad },
};

/** The indexes of what the pass has added to the module. */
export interface Additions {
  readonly fuel: number;
  readonly stack: number;
  readonly memoryRefused: number;
  /** The global that sums this function's own fuel, when profiling. */
  readonly spent: number | undefined;
  /** The block type that has the function's results. */
  readonly resultType: readonly number[];
  readonly maxPages: number;
}

/** A leaf with a frame this small cannot overflow any engine's stack, so it is not counted. */
const smallFrame = 16 * limits.frameSlots;

/**
 * Writes one metered body. Fuel lives in a local, and in the global only across calls. The shape is:
 *
 *     block $exhausted
 *       take the frame; load the fuel
 *       block $body  …the function's own code…  end
 *       save the fuel; give back the frame; return
 *     end
 *     save the fuel; unreachable
 */
export function meterFunction(out: Writer, bytes: Uint8Array, body: Span, plan: FunctionPlan, added: Additions): void {
  const [fuel, operand] = [unsigned(plan.localCount), unsigned(plan.localCount + 1)];
  const stack = unsigned(added.stack);
  const load = [op.globalGet, ...unsigned(added.fuel), op.localSet, ...fuel];
  const save = [op.localGet, ...fuel, op.globalSet, ...unsigned(added.fuel)];
  const keepOperand = [op.localTee, ...operand];
  const getOperand = [op.localGet, ...operand];

  function charge(amount: number[]): number[] {
    const payment = [op.localGet, ...fuel, ...amount, op.i64Sub, op.localSet, ...fuel];
    if (added.spent === undefined) return payment;
    const spent = unsigned(added.spent);
    return [...payment, op.globalGet, ...spent, ...amount, op.i64Add, op.globalSet, ...spent];
  }

  const check = ({ depth }: Site) => [
    op.localGet,
    ...fuel,
    op.i64Const,
    0,
    op.i64LtS,
    op.brIf,
    ...unsigned(Math.max(depth, 0) + 1),
  ];

  /** A request beyond the limit fails at once, so it costs no more than the limit would. */
  function priceUpTo(most: number, price: number): number[] {
    const limit = [op.i32Const, ...signed(most)];
    const least = [...getOperand, ...limit, ...getOperand, ...limit, op.i32LtU, op.select];
    return [...least, op.i64ExtendU, op.i64Const, ...signed(price), op.i64Mul];
  }

  function rewritten(site: Site): number[] {
    const instruction = bytes.subarray(site.at, site.end);
    const measured = (amount: number[]) => [...keepOperand, ...charge(amount), ...check(site), ...instruction];
    switch (site.kind) {
      case 'charge':
        return site.cost === 0 ? [] : charge([op.i64Const, ...signed(site.cost)]);
      case 'check':
        return [...charge([op.i64Const, ...signed(site.cost)]), ...check(site)];
      case 'call':
        return [...save, ...instruction, ...load];
      case 'return':
        return [op.br, ...unsigned(site.depth)];
      case 'trap':
        return [...save, ...instruction];
      case 'bytes':
        return measured([...getOperand, op.i32Const, prices.bytesPerUnit, op.i32DivU, op.i64ExtendU]);
      case 'elements':
        return measured(priceUpTo(limits.tableElements, prices.element));
      case 'pages': {
        const noteRefusal = [
          ...getOperand,
          op.i32Const,
          0x7f,
          op.i32Eq,
          op.globalSet,
          ...unsigned(added.memoryRefused),
        ];
        return [...measured(priceUpTo(added.maxPages, prices.page)), ...keepOperand, ...noteRefusal];
      }
    }
  }

  const isCounted = !plan.isLeaf || plan.frameSlots > smallFrame;
  const moveStack = (how: number) => [
    op.globalGet,
    ...stack,
    op.i32Const,
    ...signed(plan.frameSlots),
    how,
    op.globalSet,
    ...stack,
  ];
  const locals = new Reader(bytes, body.at, plan.codeAt);
  out.put(unsigned(locals.number() + 2)).put(locals.rest());
  out.put([1, typeCodes.i64, 1, typeCodes.i32, op.block, op.noResult, ...load]);
  if (isCounted) out.put([...moveStack(op.i32Sub), op.globalGet, ...stack, op.i32Const, 0, op.i32LtS, op.brIf, 0]);
  out.put([op.block, ...added.resultType]);
  let copied = plan.codeAt;
  for (const site of plan.sites) {
    out.put(bytes.subarray(copied, site.at)).put(rewritten(site));
    copied = site.end;
  }
  out.put(bytes.subarray(copied, body.end)).put(save);
  if (isCounted) out.put(moveStack(op.i32Add));
  out.put([op.return, op.end, ...save, op.unreachable, op.end]);
}
