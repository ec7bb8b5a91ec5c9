import { foldName } from '#engine/cells/cell.ts';
import { failure } from '#pipeline/problem-error.ts';
import { Refusal } from '#schemas/problem.ts';
import { readTable, writeTable } from '../../tables/table-file.ts';
import type { KitCodec } from '../kit.ts';

const columns = ['key', 'source', 'comment', 'translation', 'review'] as const;
const isYes = (cell: string) => !/^(|0|no?|false|off|-)$/i.test(cell.trim());

/** A row for each string, under the names of `columns`. */
export const table = (format: 'csv' | 'xlsx'): KitCodec => ({
  async read(bytes) {
    const found = await readTable(bytes, { required: ['key', 'translation'], others: columns, breaks: 'exact' });
    if (found instanceof Refusal) throw failure('MOD-560', found.message);
    const [key, source, , translation, review] = columns.map((name) =>
      found.header.findIndex((each) => foldName(each) === name),
    );
    const entries = found.records.map(({ cells }) => {
      const cell = (at = -1) => String(cells[at] ?? '');
      return {
        key: cell(key).trim(),
        source: cell(source) || undefined,
        translation: cell(translation),
        review: isYes(cell(review)),
      };
    });
    return { entries };
  },

  write({ locale, entries }) {
    const rows = entries.map((entry) =>
      columns.map((name) => (name === 'review' ? (entry.review ? 'yes' : '') : entry[name])),
    );
    return writeTable(format, { sheetName: locale, rows: [[...columns], ...rows] });
  },
});
