import { limits, prices } from '../limits.ts';
import { Reader } from './bytes.ts';
import { plainInstruction, type Measure } from './instructions.ts';
import { valueType, type FunctionType, type WasmModule } from './module.ts';

/** A place in a function where the fuel pass adds code. */
export interface Site {
  readonly kind: 'charge' | 'check' | 'call' | 'return' | 'trap' | Measure;
  /** The instruction that it concerns. A charge and a check concern none, and lie between two. */
  readonly at: number;
  readonly end: number;
  /** The blocks that are open, not counting the function's own. */
  readonly depth: number;
  cost: number;
  /** How much of `cost` is for later blocks. */
  advanced: number;
}

export interface FunctionPlan {
  readonly index: number;
  readonly type: FunctionType;
  /** Parameters included. */
  readonly localCount: number;
  readonly codeAt: number;
  /** In order. The first is the check on entry. */
  readonly sites: readonly Site[];
  /** What a call of it takes from the stack limit. */
  readonly frameSlots: number;
  /** It calls nothing but the host, which never calls it back. */
  readonly isLeaf: boolean;
  readonly showsFloatBits: boolean;
}

interface Block {
  readonly type: FunctionType;
  /** The height of the operand stack under its parameters. */
  readonly floor: number;
  /** The latest site that runs before the rest of this block, in the same turn of the same loop. */
  payer: Site;
}

const noValues: FunctionType = { params: [], results: [] };

/** Walks one body once: cuts it into basic blocks, prices them and measures its frame. */
class Planner {
  private readonly sites: Site[] = [];
  private readonly blocks: Block[] = [];
  private current!: Site;
  private height = 0;
  private isLeaf = true;

  constructor(
    private readonly module: WasmModule,
    private readonly reader: Reader,
  ) {}

  private mark(kind: Site['kind'], at = this.reader.at): Site {
    const site = { kind, at, end: this.reader.at, depth: this.blocks.length - 1, cost: 0, advanced: 0 };
    this.sites.push(site);
    return site;
  }

  /** Ends the current basic block. A short one is paid for by an earlier one, which saves most of the charges. */
  private settle(): void {
    const { current } = this;
    const block = this.blocks.at(-1)!;
    const { payer } = block;
    if (
      current.kind === 'check' ||
      current.cost > prices.shortBlock ||
      payer.advanced + current.cost > prices.advance
    ) {
      block.payer = current;
      return;
    }
    payer.cost += current.cost;
    payer.advanced += current.cost;
    current.cost = 0;
    if (this.sites.at(-1) === current) this.sites.pop();
  }

  private blockType(): FunctionType {
    const { reader, module } = this;
    const first = reader.peek();
    if (first < 0x40 || first >= 0x80) return module.types[reader.index(module.types.length)]!;
    if (first !== 0x40) return { params: [], results: [valueType(reader)] };
    reader.byte();
    return noValues;
  }

  private open(opcode: number): void {
    const type = this.blockType();
    if (opcode === 0x04) {
      this.current.cost++;
      this.height--;
    }
    if (opcode !== 0x02) this.settle();
    const block = { type, floor: this.height - type.params.length, payer: this.blocks.at(-1)!.payer };
    this.blocks.push(block);
    if (opcode === 0x03) this.current = block.payer = this.mark('check');
    if (opcode === 0x04) this.current = this.mark('charge');
  }

  private close(isElse: boolean): void {
    this.settle();
    const { type, floor } = this.blocks.pop()!;
    const parent = this.blocks.at(-1);
    if (!parent) return;
    if (isElse) this.blocks.push({ type, floor, payer: parent.payer });
    this.height = floor + (isElse ? type.params : type.results).length;
    this.current = this.mark('charge');
  }

  private call(opcode: number, at: number): void {
    const { reader, module } = this;
    const isDirect = opcode === 0x10;
    const index = reader.index((isDirect ? module.functions : module.types).length);
    const type = module.types[isDirect ? module.functions[index]! : index]!;
    if (!isDirect) reader.number();
    this.height += type.results.length - type.params.length - (isDirect ? 0 : 1);
    this.current.cost += prices.call;
    if (!isDirect || index >= module.functions.length - module.bodies.length) this.isLeaf = false;
    this.mark('call', at);
  }

  private branch(opcode: number): void {
    const label = () => this.reader.index(this.blocks.length);
    if (opcode === 0x0e) this.reader.list(label);
    label();
    this.current.cost++;
    if (opcode !== 0x0d) return;
    this.height--;
    this.settle();
    this.current = this.mark('charge');
  }

  plan(index: number): FunctionPlan {
    const { reader, module } = this;
    const type = module.types[module.functions[index] ?? -1] ?? reader.refuse('malformed');
    const groups = reader.list(() => ({ count: reader.number(), type: valueType(reader) }));
    const localCount = groups.reduce((sum, { count }) => sum + count, type.params.length);
    const reach = { locals: localCount, globals: module.globalCount };
    const codeAt = reader.at;
    let hasVectors = [...type.params, ...groups.map((group) => group.type)].includes('v128');
    let showsFloatBits = false;
    let tallest = 0;
    this.current = this.mark('check');
    this.current.cost = 1 + Math.floor(localCount / prices.localsPerUnit);
    this.blocks.push({ type, floor: 0, payer: this.current });
    while (this.blocks.length > 0) {
      const { at } = reader;
      const opcode = reader.byte();
      if (opcode >= 0x02 && opcode <= 0x04) this.open(opcode);
      else if (opcode === 0x05 || opcode === 0x0b) this.close(opcode === 0x05);
      else if (opcode >= 0x0c && opcode <= 0x0e) this.branch(opcode);
      else if (opcode === 0x10 || opcode === 0x11) this.call(opcode, at);
      else if (opcode === 0x00 || opcode === 0x0f) {
        this.current.cost++;
        this.mark(opcode === 0x00 ? 'trap' : 'return', at);
      } else {
        const effect = plainInstruction(reader, opcode, reach);
        this.current.cost++;
        this.height += effect.height;
        if (effect.measure) this.mark(effect.measure, at);
        if (effect.isVector) hasVectors = true;
        if (effect.showsFloatBits) showsFloatBits = true;
      }
      if (this.height > tallest) tallest = this.height;
    }
    const frameSlots = limits.frameSlots + (localCount + tallest) * (hasVectors ? 2 : 1);
    return { index, type, localCount, codeAt, sites: this.sites, frameSlots, isLeaf: this.isLeaf, showsFloatBits };
  }
}

/** Plans each function that the module defines, one at a time. Throws `Unreadable`. */
export function* planFunctions(module: WasmModule): Generator<FunctionPlan> {
  const imported = module.imports.filter(({ kind }) => kind === 'function').length;
  for (const [position, { at, end }] of module.bodies.entries()) {
    yield new Planner(module, new Reader(module.bytes, at, end)).plan(imported + position);
  }
}
