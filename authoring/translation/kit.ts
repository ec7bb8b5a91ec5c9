import { failure } from '#pipeline/problem-error.ts';
import type { SourceString } from '#pipeline/translation/content-strings.ts';
import { messages, say } from '#schemas/message.ts';
import { vocabulary, type NameOf } from '#schemas/vocabulary.ts';
import { entryIn, progressOf, type Translation } from './translation.ts';

const text = messages('kit', {
  /** A translation file is refused. {limit} is a number of mebibytes. */
  tooLarge: 'This kit is larger than {limit} MiB.',
  /** A translation file is in an old or unusual encoding. */
  encoding: 'This kit is not UTF-8 text. Save it again as UTF-8.',
  /** A translation file's extension names no format. */
  unknownFormat: 'A kit’s name must end in .json, .xlf, .xliff, .po, .pot, .csv, .tsv or .xlsx.',
});

export const kitFormats = vocabulary('kitFormat', 'MOD-560', {
  po: ['PO', 'For Poedit, Weblate and other gettext tools.'],
  xliff12: ['XLIFF 1.2', 'For most translation tools.'],
  xliff20: ['XLIFF 2.0', 'For newer translation tools.'],
  xlsx: ['Excel workbook', 'For Excel, Sheets and LibreOffice.'],
  csv: ['CSV', 'For any spreadsheet.'],
  json: ['JSON', 'For scripts and text editors.'],
});
export type KitFormat = NameOf<typeof kitFormats>;

export const kitExtensions: Readonly<Record<KitFormat, string>> = {
  po: 'po',
  xliff12: 'xlf',
  xliff20: 'xliff',
  xlsx: 'xlsx',
  csv: 'csv',
  json: 'json',
};

/** One string as a kit carries it. A file from elsewhere may lack its source or comment. */
export interface KitEntry extends Partial<SourceString> {
  readonly key: string;
  readonly translation: string;
  readonly review?: boolean;
}

export interface Kit {
  /** The language of the translations, as the file writes it. */
  readonly locale?: string;
  readonly sourceLocale?: string;
  /** What is being translated. */
  readonly subject?: string;
  readonly entries: readonly KitEntry[];
}

export type FullKit = Required<Omit<Kit, 'entries'>> & { readonly entries: readonly Required<KitEntry>[] };

export interface KitCodec {
  read(bytes: Uint8Array): Kit | Promise<Kit>;
  write(kit: FullKit): string | Promise<Uint8Array<ArrayBuffer>>;
}

const codecs: Readonly<Record<KitFormat, () => Promise<KitCodec>>> = {
  po: async () => (await import('./formats/po.ts')).po,
  xliff12: async () => (await import('./formats/xliff.ts')).xliff12,
  xliff20: async () => (await import('./formats/xliff.ts')).xliff20,
  xlsx: async () => (await import('./formats/table.ts')).table('xlsx'),
  csv: async () => (await import('./formats/table.ts')).table('csv'),
  json: async () => (await import('./formats/json.ts')).json,
};

const limitInMiB = 128;

/** `.xlf` is XLIFF 1.2 and `.xliff` is 2.0 when writing; either version is read from either. */
export function kitFormatOf(fileName: string): KitFormat {
  const extension = fileName.toLowerCase().replace(/^.*\./s, '').replace(/^pot$/, 'po').replace(/^tsv$/, 'csv');
  const format = kitFormats.names.find((each) => kitExtensions[each] === extension);
  if (!format) throw failure('MOD-560', text.unknownFormat, fileName);
  return format;
}

export function decodeKit(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw failure('MOD-560', text.encoding);
  }
}

/** Throws `ProblemError` when the file cannot be read at all. */
export async function readKit(file: Blob, name: string): Promise<Kit> {
  if (file.size > limitInMiB * 2 ** 20) throw failure('MOD-085', say(text.tooLarge, { limit: limitInMiB }), name);
  return (await codecs[kitFormatOf(name)]()).read(new Uint8Array(await file.arrayBuffer()));
}

/** Every source string with what has been translated so far. A stale translation goes out as needing review. */
export async function writeKit(
  format: KitFormat,
  about: Omit<FullKit, 'entries'>,
  strings: readonly SourceString[],
  translation: Translation,
): Promise<Uint8Array<ArrayBuffer>> {
  const entries = strings.map((string) => {
    const entry = entryIn(translation, string.key);
    return { ...string, translation: entry.text, review: ['stale', 'review'].includes(progressOf(entry, string)) };
  });
  const written = await (await codecs[format]()).write({ ...about, entries });
  return typeof written === 'string' ? new TextEncoder().encode(written) : written;
}
