/** Steps over the instructions that neither branch nor call, and refuses any outside the permitted proposals. */
import type { Reader } from './bytes.ts';
import { valueType } from './module.ts';

/** What an instruction's work grows with, which is the operand on top of the stack. */
export type Measure = 'bytes' | 'pages' | 'elements';

export interface Reach {
  readonly locals: number;
  readonly globals: number;
}

export interface Effect {
  /** The change in the height of the operand stack. For a vector instruction, the most that it can be. */
  readonly height: number;
  readonly measure?: Measure;
  readonly isVector?: true;
  /** It can show the bits of a NaN, which differ between processors. */
  readonly showsFloatBits?: true;
}

const pushes: Effect = { height: 1 };
const keeps: Effect = { height: 0 };
const pops: Effect = { height: -1 };
const popsTwo: Effect = { height: -2 };

const within = (code: number, first: number, last: number) => code >= first && code <= last;

function memoryArgument(reader: Reader): void {
  if (reader.number() >= 64) reader.refuse('multipleMemories');
  reader.number();
}

/** Engines differ on whether this may be written in more than one byte. */
function memoryIndex(reader: Reader): void {
  if (reader.byte() !== 0) reader.refuse('multipleMemories');
}

function numeric(opcode: number): Effect {
  if (opcode === 0xbc || opcode === 0xbd) return { height: 0, showsFloatBits: true };
  if (opcode === 0x98 || opcode === 0xa6) return { height: -1, showsFloatBits: true };
  const isUnary =
    opcode === 0x45 ||
    opcode === 0x50 ||
    within(opcode, 0x67, 0x69) ||
    within(opcode, 0x79, 0x7b) ||
    within(opcode, 0x8b, 0x91) ||
    within(opcode, 0x99, 0x9f) ||
    opcode >= 0xa7;
  return isUnary ? keeps : pops;
}

function bulk(reader: Reader): Effect {
  const code = reader.number();
  if (code <= 7) return keeps;
  if (code > 17) reader.refuse('malformed');
  if (code === 8 || code === 9 || code >= 12) reader.number();
  if (code === 12 || code === 14) reader.number();
  if (code === 8 || code === 10 || code === 11) memoryIndex(reader);
  if (code === 10) memoryIndex(reader);
  if (code === 9 || code === 13) return keeps;
  if (code === 16) return pushes;
  return { height: code === 15 ? -1 : -3, measure: code <= 11 ? 'bytes' : 'elements' };
}

function vector(reader: Reader): Effect {
  const code = reader.number();
  if (code > 0xff) reader.refuse('relaxedSimd');
  if (code <= 11 || within(code, 84, 93)) memoryArgument(reader);
  if (code === 12 || code === 13) reader.skip(16);
  if (within(code, 21, 34) || within(code, 84, 91)) reader.skip(1);
  return { height: code === 12 ? 1 : code === 11 ? -2 : 0, isVector: true };
}

function refuseOpcode(reader: Reader, opcode: number): never {
  if (opcode === 0xfe) reader.refuse('threads');
  if (opcode === 0x12 || opcode === 0x13) reader.refuse('tailCalls');
  if (within(opcode, 0x06, 0x0a) || [0x18, 0x19, 0x1f].includes(opcode)) reader.refuse('exceptions');
  const isTypedReference = [0x14, 0x15, 0xfb].includes(opcode) || within(opcode, 0xd3, 0xd6);
  return reader.refuse(isTypedReference ? 'garbageCollection' : 'malformed');
}

/** The reader stands just after the opcode. */
export function plainInstruction(reader: Reader, opcode: number, reach: Reach): Effect {
  if (within(opcode, 0x45, 0xc4)) return numeric(opcode);
  if (within(opcode, 0x20, 0x24)) {
    reader.index(opcode <= 0x22 ? reach.locals : reach.globals);
    return opcode === 0x22 ? keeps : opcode === 0x20 || opcode === 0x23 ? pushes : pops;
  }
  if (within(opcode, 0x28, 0x3e)) {
    memoryArgument(reader);
    return opcode <= 0x35 ? keeps : popsTwo;
  }
  switch (opcode) {
    case 0x01:
    case 0xd1:
      return keeps;
    case 0x1a:
      return pops;
    case 0x1b:
    case 0x1c:
      if (opcode === 0x1c) reader.list(() => valueType(reader));
      return popsTwo;
    case 0x25:
    case 0x26:
      reader.number();
      return opcode === 0x25 ? keeps : popsTwo;
    case 0x3f:
    case 0x40:
      memoryIndex(reader);
      return opcode === 0x3f ? pushes : { height: 0, measure: 'pages' };
    case 0x41:
    case 0x42:
    case 0xd2:
      reader.number();
      return pushes;
    case 0x43:
    case 0x44:
      reader.skip(opcode === 0x43 ? 4 : 8);
      return pushes;
    case 0xd0:
      valueType(reader);
      return pushes;
    case 0xfc:
      return bulk(reader);
    case 0xfd:
      return vector(reader);
    default:
      return refuseOpcode(reader, opcode);
  }
}
