import { SaxesParser } from 'saxes';
import { ProblemError } from '#pipeline/problem-error.ts';
import { messages, say } from '#schemas/message.ts';
import { error } from '#schemas/problem.ts';
import { decodeKit, type Kit, type KitCodec, type KitEntry } from '../kit.ts';

const text = messages('kit.xliff', {
  /** An XLIFF file cannot be read. {reason} is a technical message in English. */
  notXml: 'This is not well-formed XML: {reason}',
  /** An XML file is not a translation file. */
  notXliff: 'This XML file is not XLIFF.',
});

/** Other translations of a unit, or a second copy of its source, which must not be read as its own. */
const asides = new Set(['alt-trans', 'seg-source', 'matches', 'originalData']);
const unsure = /^(needs-|new$|initial$)/;

/** The character that an inline element of either version stands for, if it is one that `escaped` writes. */
function characterOf(name: string, attributes: Readonly<Record<string, string>>): string {
  const hex =
    name === 'cp' ? attributes.hex : name === 'x' ? /^x-char-(.*)/.exec(attributes.ctype ?? '')?.[1] : undefined;
  return hex !== undefined && /^[0-9a-f]{1,4}$/i.test(hex) ? String.fromCharCode(parseInt(hex, 16)) : '';
}

function read(bytes: Uint8Array): Kit {
  const parser = new SaxesParser();
  const entries: KitEntry[] = [];
  let locale: string | undefined;
  let unit: { key: string; source: string; target: string; review: boolean } | undefined;
  let inside: 'source' | 'target' | undefined;
  let [asideDepth, isXliff] = [0, false];
  const add = (words: string) => unit && inside && asideDepth === 0 && (unit[inside] += words);
  const localName = (name: string) => name.slice(name.indexOf(':') + 1);

  parser.on('opentag', ({ name: fullName, attributes }) => {
    const name = localName(fullName);
    if (asides.has(name)) asideDepth++;
    if (asideDepth > 0) return;
    isXliff ||= name === 'xliff';
    locale ??= attributes.trgLang ?? attributes['target-language'];
    if (name === 'trans-unit' || name === 'unit') {
      unit = {
        key: attributes.resname ?? attributes.name ?? attributes.id ?? '',
        source: '',
        target: '',
        review: false,
      };
    }
    if (name === 'source' || name === 'target') inside = name;
    else add(characterOf(name, attributes));
    if (unit && (name === 'target' || name === 'segment')) unit.review ||= unsure.test(attributes.state ?? '');
  });
  parser.on('closetag', ({ name: fullName }) => {
    const name = localName(fullName);
    if (asides.has(name)) asideDepth--;
    else if (asideDepth === 0 && name === inside) inside = undefined;
    else if (unit && (name === 'trans-unit' || name === 'unit')) {
      // A tool that knows a string only by its key writes the key as its source.
      const source = unit.source === unit.key ? undefined : unit.source;
      entries.push({ key: unit.key, source, translation: unit.target, review: unit.review && unit.target !== '' });
      unit = undefined;
    }
  });
  parser.on('text', add);
  parser.on('cdata', add);
  parser.on('error', ({ message }) => {
    const position = { line: parser.line, column: parser.column + 1 };
    throw new ProblemError([
      error('MOD-560', '', say(text.notXml, { reason: message.replace(/^\d+:\d+: /, '') }), { position }),
    ]);
  });
  parser.write(decodeKit(bytes)).close();
  if (!isXliff) throw new ProblemError([error('MOD-560', '', text.notXliff)]);
  return { locale, entries };
}

/** Text for XML. `control` writes a character that XML cannot hold. */
function escaped(words: string, control: (hex: string, offset: number) => string = () => '\uFFFD'): string {
  return words.replace(/[&<>"\uFFFE\uFFFF\u2028]|[^\P{Cc}\n\t]/gu, (character, offset: number) => {
    const code = character.charCodeAt(0);
    const isForbidden = (code < 0x20 && character !== '\r') || code >= 0xfffe;
    return isForbidden ? control(code.toString(16).toUpperCase().padStart(4, '0'), offset) : `&#${code};`;
  });
}

const declaration = '<?xml version="1.0" encoding="UTF-8"?>';

export const xliff12: KitCodec = {
  read,
  write({ locale, sourceLocale, subject, entries }) {
    const inline = (words: string) => escaped(words, (hex, offset) => `<x id="c${offset}" ctype="x-char-${hex}"/>`);
    const units = entries.map(({ key, source, comment, translation, review }) => {
      const state = translation === '' ? 'new' : review ? 'needs-review-translation' : 'translated';
      return `      <trans-unit id="${escaped(key)}" resname="${escaped(key)}" xml:space="preserve">
        <source>${inline(source)}</source>
        <target state="${state}">${inline(translation)}</target>
        <note>${escaped(comment)}</note>
      </trans-unit>\n`;
    });
    return `${declaration}
<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
  <file original="${escaped(subject)}" source-language="${sourceLocale}" target-language="${locale}" datatype="plaintext">
    <body>
${units.join('')}    </body>
  </file>
</xliff>\n`;
  },
};

export const xliff20: KitCodec = {
  read,
  write({ locale, sourceLocale, subject, entries }) {
    const inline = (words: string) => escaped(words, (hex) => `<cp hex="${hex}"/>`);
    const units = entries.map(({ key, source, comment, translation, review }) => {
      const target = translation === '' ? '' : `\n        <target>${inline(translation)}</target>`;
      return `    <unit id="${escaped(key)}" name="${escaped(key)}" xml:space="preserve">
      <notes><note>${escaped(comment)}</note></notes>
      <segment state="${translation === '' || review ? 'initial' : 'translated'}">
        <source>${inline(source)}</source>${target}
      </segment>
    </unit>\n`;
    });
    return `${declaration}
<xliff version="2.0" xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="${sourceLocale}" trgLang="${locale}">
  <file id="strings" original="${escaped(subject)}">
${units.join('')}  </file>
</xliff>\n`;
  },
};
