import { getLocation, parseTree, type Node } from 'jsonc-parser';
import { pointerTo, stepsOf } from '#schemas/json.ts';
import type { Problem } from '#schemas/problem.ts';

export type Position = NonNullable<Problem['position']>;

/** Offsets in UTF-16 code units, the end excluded. */
export interface TextRange {
  readonly from: number;
  readonly to: number;
}

function lineStarts(source: string): number[] {
  return [0, ...Array.from(source.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length)];
}

function positionAmong(starts: readonly number[], offset: number): Position {
  const index = starts.findLastIndex((start) => start <= offset);
  return { line: index + 1, column: offset - starts[index]! + 1 };
}

export const positionAt = (source: string, offset: number): Position => positionAmong(lineStarts(source), offset);

/** The pointer of the value or key that an offset lies in, also in text that is still being typed. */
export function pointerAt(source: string, offset: number): { pointer: string; isAtKey: boolean } {
  const { path, isAtPropertyKey } = getLocation(source, offset);
  return { pointer: pointerTo('', ...path), isAtKey: isAtPropertyKey };
}

function childNode(parent: Node, step: string): Node | undefined {
  if (parent.type === 'array') return parent.children?.[Number(step)];
  return parent.children?.find((member) => member.children?.[0]?.value === step)?.children?.[1];
}

/** Finds pointers in one text, which it parses once. */
export class JsonLocator {
  private readonly root: Node | undefined;
  private starts?: number[];

  constructor(private readonly source: string) {
    this.root = parseTree(source, [], { allowTrailingComma: true });
  }

  /**
   * What to underline for a pointer: a plain value itself, and of an object or list its key or opening bracket. For a
   * member that is absent, the nearest ancestor stands in.
   */
  rangeOf(pointer: string): TextRange {
    let node = this.root;
    if (!node) return { from: 0, to: 0 };
    for (const step of stepsOf(pointer)) {
      const child = childNode(node, step);
      if (!child) break;
      node = child;
    }
    if (!node.children) return { from: node.offset, to: node.offset + node.length };
    const key = node.parent?.type === 'property' ? node.parent.children?.[0] : undefined;
    return key ? { from: key.offset, to: key.offset + key.length } : { from: node.offset, to: node.offset + 1 };
  }

  positionOf(pointer: string): Position {
    return positionAmong((this.starts ??= lineStarts(this.source)), this.rangeOf(pointer).from);
  }
}
