import { lower, type Crossing, type Move } from '#schemas/wit/lowering.ts';
import type { WitFunction } from '#schemas/wit/model.ts';
import { codecOf, integerCodecs, type Area, type Codec } from './codec.ts';
import type { GuestMemory } from './guest-memory.ts';

export type CoreValue = number | bigint;

const applies = ({ when }: Move, values: readonly CoreValue[]) =>
  when.every(({ slot, tag }) => Number(values[slot]) === tag);

/** Carries one function's parameters, or its result, between the host's values and core values. */
export class Carrier {
  private readonly codec: Codec;
  private readonly scratch: Area;

  constructor(private readonly crossing: Crossing) {
    this.codec = codecOf(crossing.type);
    this.scratch = { view: new DataView(new ArrayBuffer(crossing.size)) };
  }

  get isByPointer(): boolean {
    return !this.crossing.moves;
  }

  lift(values: readonly CoreValue[], heap: GuestMemory): unknown {
    const { moves, size, align } = this.crossing;
    if (!moves) return this.codec.read(heap, heap.bytesAt(Number(values[0]) >>> 0, size, align).byteOffset, heap);
    for (const move of moves) {
      if (!applies(move, values)) continue;
      const { integer, offset } = move;
      const value = values[move.slot]!;
      if (integer === 'u64' || integer === 's64') integerCodecs[integer].write(this.scratch, offset, BigInt(value));
      else
        integerCodecs[integer].write(
          this.scratch,
          offset,
          typeof value === 'bigint' ? Number(BigInt.asIntN(32, value)) : value,
        );
    }
    return this.codec.read(this.scratch, 0, heap);
  }

  /** A value that goes by pointer is written at `address`, or else in memory that the plugin allocates. */
  lower(value: unknown, heap: GuestMemory, address?: number): CoreValue[] {
    const { moves, slots, size, align } = this.crossing;
    if (!moves) {
      const { byteOffset } = address === undefined ? heap.allocate(size, align) : heap.bytesAt(address, size, align);
      this.codec.write(heap, byteOffset, value, heap);
      return [byteOffset];
    }
    this.codec.write(this.scratch, 0, value, heap);
    const values: CoreValue[] = slots.map((core) => (core === 'i64' ? 0n : 0));
    for (const move of moves) {
      if (!applies(move, values)) continue;
      const read = integerCodecs[move.integer].read(this.scratch, move.offset);
      values[move.slot] = typeof read === 'number' && slots[move.slot] === 'i64' ? BigInt(read >>> 0) : read;
    }
    return values;
  }
}

interface Carriers {
  readonly params: Carrier;
  readonly result: Carrier | undefined;
}

const known = new WeakMap<WitFunction, Carriers>();

export function carriersOf(func: WitFunction): Carriers {
  let carriers = known.get(func);
  if (!carriers) {
    const { params, result } = lower(func, 'export');
    known.set(func, (carriers = { params: new Carrier(params), result: result && new Carrier(result) }));
  }
  return carriers;
}
