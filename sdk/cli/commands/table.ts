import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Option, type Command } from 'commander';
import { changelogOf } from '#authoring/diff/changelog.ts';
import { compareItems } from '#authoring/diff/packages.ts';
import { rootOf } from '#authoring/diff/versions.ts';
import { withDraft } from '#authoring/project/records.ts';
import { tableFormatOf, tableFormats } from '#authoring/tables/table-file.ts';
import { exportUnitTable, importUnitTable } from '#authoring/tables/unit-table.ts';
import { fieldsByPath } from '#pipeline/check/layout.ts';
import { formatJson } from '#pipeline/json/format.ts';
import { writeWhole } from '#pipeline/node/files.ts';
import { requireSound } from '#pipeline/package/validate.ts';
import { failure, ProblemError } from '#pipeline/problem-error.ts';
import { messages, verbatim } from '#schemas/message.ts';
import { isError } from '#schemas/problem.ts';
import { changedItemAsJson, arenaFor } from '../changes.ts';
import { openPackage } from '../open.ts';
import { jsonOption, outputOption, pathArgument } from '../options.ts';
import { format, noteProblems, print, printJson, problemAsJson } from '../output.ts';
import { pickItem } from '../pick.ts';

const text = messages('cli.table', {
  /** Help for the command. */
  about: 'move a unit set to and from a spreadsheet',
  /** Help for a subcommand. */
  export: 'write a unit set as a table, with a row for each unit',
  /** Help for a subcommand. */
  import: 'read a table into a package’s unit set, and print what changes',
  /** Help for -o. */
  output: 'the .csv, .tsv or .xlsx file to write',
  /** Help for the FILE argument. */
  file: 'a CSV, tab-separated or .xlsx file with an “id” column',
  /** Help for --into. */
  into: 'the package’s folder',
  /** Help for --set. */
  set: 'the unit set’s key, if the package has several',
  /** Help for --keep-missing. */
  keepMissing: 'keep the units that the table lacks, as a table with only some of the columns always does',
  /** Help for --dry-run. */
  dryRun: 'print the changes and write nothing',
  /** The file to write has another ending. */
  ending: 'The file’s name must end in one of: {endings}.',
  /** --into names an archive or a built-in. */
  notFolder: 'A table is imported into a folder. Unpack this package first.',
  /** The export has finished. */
  exported: 'Wrote {file}.',
  /** The import has finished. */
  imported:
    '{outcome, select, same {The set already matches the table.} dry {Nothing was written.} other {Wrote {files}.}}',
});

interface ImportOptions {
  into: string;
  set?: string;
  keepMissing?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

async function openUnitSet(path: string, key: string | undefined) {
  const files = await requireSound(await openPackage(path));
  return { files, item: pickItem(files, 'unitSets', key, '--set') };
}

async function importTable(file: string, options: ImportOptions): Promise<void> {
  if (!statSync(options.into).isDirectory()) throw failure('MOD-310', text.notFolder, options.into);
  const before = await openUnitSet(options.into, options.set);
  const { item } = before;
  const { draft, faults, ...table } = await importUnitTable(await readFile(file), rootOf(before), options.keepMissing);
  const problems = [...table.problems, ...faults].map((each) => ({
    ...each,
    file: each.pointer === '' ? file : item.path,
  }));
  if (problems.some(isError)) throw new ProblemError(problems);

  const files = withDraft(before.files, item, draft);
  const changes = await compareItems(before, { files, item }, await arenaFor(files));
  const changelog = changelogOf({ changed: [changes] }, format);
  if (!options.json && changelog) print(verbatim(`${changelog}\n`));
  const fields = fieldsByPath(files.documents);
  const changed = [...files.documents].filter(([path, document]) => document !== before.files.documents.get(path));
  const written = options.dryRun ? [] : changed.map(([path]) => join(options.into, path));
  for (const [index, target] of written.entries()) {
    const [path, document] = changed[index]!;
    await writeWhole(target, formatJson(document, fields.get(path)));
  }
  if (options.json) return printJson({ problems: problems.map(problemAsJson), written, ...changedItemAsJson(changes) });
  noteProblems(problems);
  print(text.imported, { outcome: changed.length === 0 ? 'same' : options.dryRun ? 'dry' : 'written', files: written });
}

export function define(table: Command): void {
  const setOption = () => new Option('--set <key>', format(text.set));
  table.description(format(text.about));
  table
    .command('export')
    .description(format(text.export))
    .addArgument(pathArgument())
    .addOption(outputOption('file', text.output))
    .addOption(setOption())
    .addOption(jsonOption())
    .action(async (path: string, options: { output: string; set?: string; json?: boolean }, command: Command) => {
      const file = options.output;
      const kind =
        tableFormatOf(file) ??
        command.error(format(text.ending, { endings: tableFormats.map((each) => `.${each}`).join(', ') }));
      const set = await openUnitSet(path, options.set);
      await writeWhole(file, await exportUnitTable(rootOf(set), kind));
      if (options.json) printJson({ file });
      else print(text.exported, { file });
    });
  table
    .command('import')
    .description(format(text.import))
    .argument('<file>', format(text.file))
    .requiredOption('--into <dir>', format(text.into))
    .addOption(setOption())
    .option('--keep-missing', format(text.keepMissing))
    .option('--dry-run', format(text.dryRun))
    .addOption(jsonOption())
    .action(importTable);
}
