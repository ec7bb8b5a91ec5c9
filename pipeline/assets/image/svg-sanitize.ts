import type { Attr, Element } from '@xmldom/xmldom';
import { messages, say } from '#schemas/message.ts';
import { AssetFault } from '../asset-fault.ts';
import { budgets } from '../budgets.ts';
import { measureRaster } from './raster.ts';
import { inOlderCss, maskTypeAttribute } from './svg-dialects.ts';
import { svgNamespace, xlinkNamespace } from './svg-parse.ts';

const text = messages('svgSanitize', {
  /** Why a picture cannot be used. */
  tooComplex: 'It has more than {elements, number} elements, counting copies, or nests them more than {depth} deep.',
});

/** What draws. Anything else is left out with all that it holds. */
const drawingElements = new Set(
  `a circle clipPath defs ellipse g image line linearGradient marker mask path pattern polygon polyline radialGradient
  rect stop style svg switch symbol text textPath tref tspan use filter feBlend feColorMatrix feComponentTransfer
  feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB
  feFuncG feFuncR feGaussianBlur feImage feMerge feMergeNode feMorphology feOffset fePointLight feSpecularLighting
  feSpotLight feTile feTurbulence`.split(/\s+/),
);

type Removal = 'script' | 'outside' | 'foreignObject';

export interface CleanSvg {
  /** The whole picture. The root has the attributes that the caller gives, in place of its own size. */
  markup(rootAttributes: string): string;
  /** What was taken out that the author may have wanted. */
  readonly removed: ReadonlySet<Removal>;
  readonly hasText: boolean;
}

const escaped = (value: string) => value.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const embeddedRaster = /^data:[^,]*;base64,([\w+/=\s]*)$/;

/** Writes a new document from the parts that are known to be safe, rather than taking parts out of the old one. */
class Sanitizer {
  readonly removed = new Set<Removal>();
  readonly byId = new Map<string, Element>();
  hasText = false;

  css(source: string): string {
    const outside = () => (this.removed.add('outside'), 'none');
    // An escape could spell `url` or `@import`, and no drawing program writes one.
    return inOlderCss(source.replaceAll('\\', ''))
      .replace(/@import[^;]*;?/gi, () => (outside(), ' '))
      .replace(/url\((?!\s*['"]?#)[^)]*\)?/gi, outside);
  }

  /** A place in this file, or a raster picture inside it whose size is within the budget. */
  reference(value: string, element: Element): string | undefined {
    if (value.startsWith('#')) return value;
    const base64 = /image$/i.test(element.localName ?? '') ? embeddedRaster.exec(value)?.[1] : undefined;
    const binary = base64 && atob(base64);
    if (binary && !/^\W*</.test(binary.slice(0, 16))) {
      const { type } = measureRaster(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
      if (['png', 'jpg', 'gif'].includes(type)) return `data:image/${type.replace('jpg', 'jpeg')};base64,${base64}`;
    }
    if (element.localName !== 'a') this.removed.add('outside');
    return undefined;
  }

  attribute({ name, localName, namespaceURI, value }: Attr, element: Element): string {
    if (/^on/i.test(name)) return (this.removed.add('script'), '');
    if (localName === 'href' && (!namespaceURI || namespaceURI === xlinkNamespace)) {
      const target = namespaceURI && element.hasAttribute('href') ? undefined : this.reference(value.trim(), element);
      return target === undefined ? '' : ` href="${escaped(target)}"`;
    }
    if (name === 'id') this.byId.set(value, element);
    const isPlain = name === 'xml:space' || (!namespaceURI && /^[a-z][\w-]*$/i.test(name));
    return isPlain ? ` ${name}="${escaped(value.includes('(') ? this.css(value) : value)}"` : '';
  }

  attributes(element: Element, except: readonly string[] = []): string {
    let written = '';
    for (const each of element.attributes) if (!except.includes(each.name)) written += this.attribute(each, element);
    return written;
  }

  children(parent: Element, depth: number): string {
    if (depth > budgets.svgDepth) throw tooComplex();
    if (parent.localName === 'style') return escaped(this.css(parent.textContent ?? ''));
    let written = '';
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node.nodeType === node.ELEMENT_NODE) written += this.element(node as Element, depth + 1);
      else if (node.nodeType === node.TEXT_NODE || node.nodeType === node.CDATA_SECTION_NODE) {
        written += escaped(node.nodeValue ?? '');
      }
    }
    return written;
  }

  element(element: Element, depth: number): string {
    const name = element.localName ?? '';
    if (name === 'script') this.removed.add('script');
    // Illustrator keeps its own data in one that asks for an extension, which no viewer would have drawn.
    if (name === 'foreignObject' && !element.hasAttribute('requiredExtensions')) this.removed.add(name);
    if (element.namespaceURI !== svgNamespace || !drawingElements.has(name)) return '';
    this.hasText ||= name === 'text' && Boolean(element.textContent?.trim());
    return `<${name}${this.attributes(element)}${maskTypeAttribute(element)}>${this.children(element, depth)}</${name}>`;
  }
}

const tooComplex = () =>
  new AssetFault(say(text.tooComplex, { elements: budgets.svgElements, depth: budgets.svgDepth }));

/** How many elements the renderer would visit. A few nested copies, patterns or masks can stand for billions. */
function drawnCount(element: Element, byId: Sanitizer['byId'], known: Map<Element, number>, depth = 0): number {
  const counted = known.get(element);
  if (counted !== undefined) return counted;
  if (depth > 2 * budgets.svgDepth) throw tooComplex();
  known.set(element, 1);
  let count = 1;
  for (const { localName, value } of element.attributes) {
    const ids =
      localName === 'href'
        ? [value.trim().slice(1)]
        : [...value.matchAll(/url\(\s*['"]?#([^'")\s]+)/g)].map(([, id]) => id!);
    for (const target of ids.flatMap((id) => byId.get(id) ?? [])) {
      if (!target.localName?.endsWith('Gradient')) count += drawnCount(target, byId, known, depth + 1);
    }
  }
  for (let node = element.firstChild; node; node = node.nextSibling) {
    if (node.nodeType === node.ELEMENT_NODE) count += drawnCount(node as Element, byId, known, depth + 1);
  }
  known.set(element, count);
  return count;
}

/** Leaves out script, outside references and `foreignObject` (MOD-095). */
export function sanitizeSvg(root: Element): CleanSvg {
  const sanitizer = new Sanitizer();
  const rest = `${sanitizer.attributes(root, ['width', 'height', 'viewBox', 'x', 'y', 'overflow'])}>${sanitizer.children(root, 0)}`;
  if (drawnCount(root, sanitizer.byId, new Map()) > budgets.svgElements) throw tooComplex();
  const { removed, hasText } = sanitizer;
  return {
    markup: (rootAttributes) => `<svg xmlns="${svgNamespace}" ${rootAttributes}${rest}</svg>`,
    removed,
    hasText,
  };
}
