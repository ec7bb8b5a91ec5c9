import { createItem, parsePo, stringifyPo } from 'pofile-ts';
import { failure } from '#pipeline/problem-error.ts';
import { messages } from '#schemas/message.ts';
import { decodeKit, type KitCodec } from '../kit.ts';

const text = messages('kit.po', {
  /** A file named .po is something else. Leave "msgid" in English. */
  notPo: 'This is not a PO file: it has no msgid.',
});

/** The key is the `msgctxt` and the source the `msgid`. ICU carries plurals, so gettext's own are not used. */
export const po: KitCodec = {
  read(bytes) {
    const source = decodeKit(bytes);
    if (!/^\s*msgid\s/m.test(source)) throw failure('MOD-560', text.notPo);
    const { headers, items } = parsePo(source);
    const entries = items
      .filter(({ obsolete }) => !obsolete)
      .map(({ msgctxt, msgid, msgstr, flags }) => ({
        key: msgctxt ?? msgid,
        source: msgctxt === null ? undefined : msgid,
        translation: msgstr[0] ?? '',
        review: flags.fuzzy === true,
      }));
    return { locale: headers.Language || undefined, entries };
  },

  write({ locale, sourceLocale, subject, entries }) {
    const headers = {
      'Project-Id-Version': subject,
      // Fixed, so that the same strings give the same file.
      'PO-Revision-Date': '2000-01-01 00:00+0000',
      'Last-Translator': '',
      'Language-Team': '',
      Language: locale.replaceAll('-', '_'),
      'MIME-Version': '1.0',
      'Content-Type': 'text/plain; charset=UTF-8',
      'Content-Transfer-Encoding': '8bit',
      'X-Source-Language': sourceLocale.replaceAll('-', '_'),
    };
    const items = entries.map(({ key, source, comment, translation, review }) => {
      // gettext refuses a finished translation that differs from its source in a first or last line break.
      const isUneven =
        translation !== '' && [/^\n/, /\n$/].some((edge) => edge.test(source) !== edge.test(translation));
      const flags: Record<string, boolean> = review || isUneven ? { fuzzy: true } : {};
      return {
        ...createItem(),
        msgctxt: key,
        msgid: source,
        msgstr: [translation],
        extractedComments: comment.split(/[\r\n]+/),
        flags,
      };
    });
    return stringifyPo({ headers, headerOrder: Object.keys(headers), items }, { foldLength: 0 });
  },
};
