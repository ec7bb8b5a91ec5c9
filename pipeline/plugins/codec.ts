/** Reads and writes the host's values in the Canonical ABI's layout. Nothing that a plugin wrote is trusted. */
import { layoutOf, tagOf } from '#schemas/wit/lowering.ts';
import { isInteger, type WitInteger, type WitNames, type WitRecord, type WitType } from '#schemas/wit/model.ts';
import { PluginFault } from './fault.ts';
import type { GuestMemory } from './guest-memory.ts';
import { limits } from './limits.ts';

/** Where a value lies: the plugin's memory, or the host's copy of some core values. What it points to is in `heap`. */
export interface Area {
  readonly view: DataView;
}

export interface Codec<T = unknown> {
  read(area: Area, at: number, heap: GuestMemory): T;
  write(area: Area, at: number, value: T, heap: GuestMemory): void;
}

interface IntegerCodec<T> {
  read(area: Area, at: number): T;
  write(area: Area, at: number, value: T): void;
}

export const integerCodecs: Record<Exclude<WitInteger, 'u64' | 's64'>, IntegerCodec<number>> &
  Record<'u64' | 's64', IntegerCodec<bigint>> = {
  u8: { read: ({ view }, at) => view.getUint8(at), write: ({ view }, at, value) => view.setUint8(at, value) },
  s8: { read: ({ view }, at) => view.getInt8(at), write: ({ view }, at, value) => view.setInt8(at, value) },
  u16: {
    read: ({ view }, at) => view.getUint16(at, true),
    write: ({ view }, at, value) => view.setUint16(at, value, true),
  },
  s16: {
    read: ({ view }, at) => view.getInt16(at, true),
    write: ({ view }, at, value) => view.setInt16(at, value, true),
  },
  u32: {
    read: ({ view }, at) => view.getUint32(at, true),
    write: ({ view }, at, value) => view.setUint32(at, value, true),
  },
  s32: {
    read: ({ view }, at) => view.getInt32(at, true),
    write: ({ view }, at, value) => view.setInt32(at, value, true),
  },
  u64: {
    read: ({ view }, at) => view.getBigUint64(at, true),
    write: ({ view }, at, value) => view.setBigUint64(at, value, true),
  },
  s64: {
    read: ({ view }, at) => view.getBigInt64(at, true),
    write: ({ view }, at, value) => view.setBigInt64(at, value, true),
  },
};

const arrayTypes = {
  ...{ u8: Uint8Array, s8: Int8Array, u16: Uint16Array, s16: Int16Array },
  ...{ u32: Uint32Array, s32: Int32Array, u64: BigUint64Array, s64: BigInt64Array },
};

const { u8, u32 } = integerCodecs;

const itemsAt = (area: Area, at: number, size: number, align: number, heap: GuestMemory) =>
  heap.bytesAt(u32.read(area, at), u32.read(area, at + 4) * size, align);

function allocateItems(area: Area, at: number, count: number, size: number, align: number, heap: GuestMemory) {
  const items = heap.allocate(count * size, align);
  u32.write(area, at, items.byteOffset);
  u32.write(area, at + 4, count);
  return items;
}

const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const encoder = new TextEncoder();

const stringCodec: Codec<string> = {
  read(area, at, heap) {
    const bytes = itemsAt(area, at, 1, 1, heap);
    try {
      return decoder.decode(bytes);
    } catch {
      throw new PluginFault('encoding');
    }
  },
  write(area, at, value, heap) {
    const bytes = encoder.encode(value);
    allocateItems(area, at, bytes.length, 1, 1, heap).set(bytes);
  },
};

/** A list of integers crosses in one copy. */
function bulkCodec(integer: WitInteger): Codec<ArrayBufferView> {
  const Items = arrayTypes[integer];
  const size = Items.BYTES_PER_ELEMENT;
  return {
    read: (area, at, heap) => new Items(itemsAt(area, at, size, size, heap).slice().buffer),
    write(area, at, { buffer, byteOffset, byteLength }, heap) {
      allocateItems(area, at, byteLength / size, size, size, heap).set(new Uint8Array(buffer, byteOffset, byteLength));
    },
  };
}

function listCodec(type: WitType): Codec<readonly unknown[]> {
  const item = codecOf(type);
  const { size, align } = layoutOf(type);
  return {
    read(area, at, heap) {
      const { byteOffset, length } = itemsAt(area, at, size, align, heap);
      heap.weigh((length / size) * limits.itemBytes);
      const items = [];
      for (let offset = 0; offset < length; offset += size) items.push(item.read(heap, byteOffset + offset, heap));
      return items;
    },
    write(area, at, items, heap) {
      const { byteOffset } = allocateItems(area, at, items.length, size, align, heap);
      for (let index = 0; index < items.length; index++)
        item.write(heap, byteOffset + index * size, items[index], heap);
    },
  };
}

function recordCodec(type: WitRecord): Codec<Record<string, unknown>> {
  const { offsets } = layoutOf(type);
  const fields = Object.entries(type.fields).map(([name, each], index) => ({
    name,
    offset: offsets[index]!,
    codec: codecOf(each),
  }));
  return {
    read(area, at, heap) {
      const value: Record<string, unknown> = {};
      for (const { name, offset, codec } of fields) value[name] = codec.read(area, at + offset, heap);
      return value;
    },
    write(area, at, value, heap) {
      for (const { name, offset, codec } of fields) codec.write(area, at + offset, value[name], heap);
    },
  };
}

function caseAt<T>(area: Area, at: number, cases: readonly T[]): T {
  const tag = u8.read(area, at);
  if (tag >= cases.length) throw new PluginFault('tag', { tag, count: cases.length });
  return cases[tag]!;
}

function enumCodec(names: readonly string[]): Codec<string> {
  return {
    read: (area, at) => caseAt(area, at, names),
    write: (area, at, name) => u8.write(area, at, names.indexOf(name)),
  };
}

function flagsCodec(type: WitNames): Codec<Partial<Record<string, boolean>>> {
  const bits = integerCodecs[tagOf(type) as 'u8' | 'u16' | 'u32'];
  return {
    read(area, at) {
      const value: Record<string, boolean> = {};
      const mask = bits.read(area, at);
      for (let bit = 0; bit < type.names.length; bit++) if ((mask >>> bit) & 1) value[type.names[bit]!] = true;
      return value;
    },
    write: (area, at, value) =>
      bits.write(
        area,
        at,
        type.names.reduce((mask, name, bit) => (value[name] ? mask | (1 << bit) : mask), 0),
      ),
  };
}

function variantCodec(
  payloads: Readonly<Record<string, WitType | null>>,
  offset: number,
): Codec<{ tag: string; value?: unknown }> {
  const tags = Object.keys(payloads);
  const cases = Object.entries(payloads).map(([tag, payload]) => ({ tag, codec: payload && codecOf(payload) }));
  return {
    read(area, at, heap) {
      const { tag, codec } = caseAt(area, at, cases);
      return codec ? { tag, value: codec.read(area, at + offset, heap) } : { tag };
    },
    write(area, at, { tag, value }, heap) {
      const index = tags.indexOf(tag);
      u8.write(area, at, index);
      cases[index]!.codec?.write(area, at + offset, value, heap);
    },
  };
}

function optionCodec(item: Codec, offset: number): Codec {
  const isPresent = [false, true];
  return {
    read: (area, at, heap) => (caseAt(area, at, isPresent) ? item.read(area, at + offset, heap) : null),
    write(area, at, value, heap) {
      u8.write(area, at, Number(value !== null));
      if (value !== null) item.write(area, at + offset, value, heap);
    },
  };
}

const boolCodec: Codec<boolean> = {
  read: (area, at) => u8.read(area, at) !== 0,
  write: (area, at, value) => u8.write(area, at, Number(value)),
};

export function codecOf(type: WitType): Codec {
  if (isInteger(type)) return integerCodecs[type];
  if (typeof type === 'string') return type === 'bool' ? boolCodec : stringCodec;
  switch (type.kind) {
    case 'record':
      return recordCodec(type);
    case 'enum':
      return enumCodec(type.names);
    case 'flags':
      return flagsCodec(type);
    case 'variant':
      return variantCodec(type.cases, layoutOf(type).offsets[0]!);
    case 'option':
      return optionCodec(codecOf(type.item), layoutOf(type).offsets[0]!);
    case 'list':
      return isInteger(type.item) ? bulkCodec(type.item) : listCodec(type.item);
  }
}
