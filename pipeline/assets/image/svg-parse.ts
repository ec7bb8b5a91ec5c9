import { DOMParser, ParseError, type Element } from '@xmldom/xmldom';
import { messages, say } from '#schemas/message.ts';
import { AssetFault } from '../asset-fault.ts';
import { budgets } from '../budgets.ts';

const text = messages('svgParse', {
  /** Why a picture cannot be used. */
  malformed: 'It is not well-formed XML, at line {line}. Export it again.',
  /** Why a picture cannot be used. */
  notSvg: 'It is XML or HTML, but not an SVG picture.',
  /** Why a picture cannot be used. */
  tooLong: 'It has more than {limit, number} MiB of SVG text.',
});

export const svgNamespace = 'http://www.w3.org/2000/svg';
export const xlinkNamespace = 'http://www.w3.org/1999/xlink';

const tooLong = () => new AssetFault(say(text.tooLong, { limit: budgets.svgBytes / 2 ** 20 }));

/**
 * Illustrator names namespaces and styles by internal entities, which the parser does not expand. They are expanded
 * here once, so one cannot multiply another, and an external one stands for nothing.
 */
function expandEntities(source: string): string {
  const declarations = source.matchAll(/<!ENTITY\s+([\w.-]+)\s+(?:"([^"]*)"|'([^']*)'|SYSTEM|PUBLIC)/g);
  const values = new Map([...declarations].map(([, name, double, single]) => [name, double ?? single ?? '']));
  if (values.size === 0) return source;
  let length = source.length;
  return source.replace(/&([\w.-]+);/g, (whole, name: string) => {
    const value = values.get(name)?.replaceAll('&', '&amp;') ?? whole;
    length += value.length - whole.length;
    if (length > budgets.svgBytes) throw tooLong();
    return value;
  });
}

export function parseSvg(bytes: Uint8Array): Element {
  if (bytes.length > budgets.svgBytes) throw tooLong();
  const source = expandEntities(new TextDecoder().decode(bytes).trimStart());
  const parser = new DOMParser({
    // An SVG that was copied out of a web page declares neither.
    xmlns: { '': svgNamespace, xlink: xlinkNamespace },
    // A fatal error throws by itself, and a browser would draw a file with any lesser one.
    onError: () => undefined,
  });
  try {
    const root = parser.parseFromString(source, 'text/xml').documentElement;
    if (root?.localName !== 'svg' || root.namespaceURI !== svgNamespace) throw new AssetFault(text.notSvg);
    return root;
  } catch (thrown) {
    if (!(thrown instanceof ParseError)) throw thrown;
    const { lineNumber: line = 1 } = (thrown.locator ?? {}) as { lineNumber?: number };
    throw new AssetFault(say(text.malformed, { line }));
  }
}
