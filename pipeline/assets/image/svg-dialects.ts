import type { Element } from '@xmldom/xmldom';

/** Rewrites what drawing programs write and the renderer cannot read: quoted references, and newer colour forms. */
export function inOlderCss(css: string): string {
  const opacity = (alpha = '1') => parseFloat(alpha) / (alpha.endsWith('%') ? 100 : 1);
  return (
    css
      .replace(/url\(\s*(['"])(#[^'"]*)\1\s*\)/g, 'url($2)')
      .replace(/var\(\s*--[\w-]+\s*,\s*((?:[^()]|\([^()]*\))*)\)/g, '$1')
      // Figma repeats each colour in a wide-gamut form, after the ordinary one.
      .replace(/(?<![\w-])[\w-]+\s*:\s*color\([^()]*\)\s*;?/g, ' ')
      .replace(
        /\b(rgb|hsl)a?\(\s*([\d.%]+) +([\d.%]+) +([\d.%]+)\s*(?:\/\s*([\d.%]+)\s*)?\)/g,
        (_whole, space: string, a: string, b: string, c: string, alpha?: string) =>
          `${space}a(${a}, ${b}, ${c}, ${opacity(alpha)})`,
      )
  );
}

/** Figma marks its masks with a style, which the renderer reads only as an attribute. */
export function maskTypeAttribute(element: Element): string {
  const isAlphaMask = element.localName === 'mask' && /mask-type\s*:\s*alpha/.test(element.getAttribute('style') ?? '');
  return isAlphaMask && !element.hasAttribute('mask-type') ? ' mask-type="alpha"' : '';
}
