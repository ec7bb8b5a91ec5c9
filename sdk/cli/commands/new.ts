import { basename, resolve } from 'node:path';
import { Argument, InvalidArgumentError, type Command } from 'commander';
import { packageIdFrom } from '#authoring/project/blanks.ts';
import { refuseNewPackageId } from '#authoring/project/fork.ts';
import { checkShape } from '#engine/shape.ts';
import { manifestField } from '#schemas/manifest.ts';
import { messages, type Message } from '#schemas/message.ts';
import { pluginStarted, pluginTemplates } from '../../plugin/template-list.ts';
import { kinds, type NewPackage } from '../../scaffold/kinds.ts';
import { writeNewFolder } from '../new-folder.ts';
import { jsonOption } from '../options.ts';
import { format, print, printJson } from '../output.ts';

const text = messages('cli.new', {
  /** Help for the command. */
  about: 'start a package in a new folder',
  /** Help for the KIND argument. {kinds} lists the choices. */
  kind: 'what it starts with: {kinds}',
  /** The KIND argument is none of the choices. */
  unknownKind: 'The kinds are: {kinds}.',
  /** Help for the DIR argument. */
  folder: 'the folder to write, which must be new or empty',
  /** Help for --id. */
  id: 'the package id, such as yourname.modname; by default it is made from the name',
  /** Help for --name. */
  name: 'the name that players see; by default the folder’s',
  /** Help for --copy. */
  copy: 'start from a copy of this package’s item, such as that of elc.base',
  /** The command has finished. */
  done: 'Started {id} in {folder}. Check it with “elc validate”, and make its file with “elc pack”.',
});

const kindList = Object.keys(kinds).join(', ');

/** `unit-set`, `unitset` and the manifest's `unitSets` are one kind. */
const spelling = (kind: string) =>
  kind
    .toLowerCase()
    .replace(/[^a-z]/g, '')
    .replace(/ies$/, 'y')
    .replace(/s$/, '');

function parseKind(typed: string): string {
  const kind = Object.keys(kinds).find((each) => spelling(each) === spelling(typed));
  if (!kind) throw new InvalidArgumentError(format(text.unknownKind, { kinds: kindList }));
  return kind;
}

const refusing = (fault: (value: string) => { message: Message } | undefined) => (value: string) => {
  const message = fault(value)?.message;
  if (message) throw new InvalidArgumentError(format(message));
  return value;
};

async function start(kind: string, folder: string, options: Partial<NewPackage> & { json?: boolean }): Promise<void> {
  const { name = basename(resolve(folder)), id = packageIdFrom(name), copy } = options;
  const [scaffold, { toolSettings }] = await Promise.all([kinds[kind]!(), import('../../scaffold/tool-settings.ts')]);
  async function* everything() {
    yield* scaffold({ id, name, copy });
    yield* toolSettings();
  }
  const files = await writeNewFolder(folder, everything());
  if (options.json) printJson({ id, folder, files });
  else print(Object.hasOwn(pluginTemplates, kind) ? pluginStarted : text.done, { id, folder });
}

export function define(command: Command): void {
  command
    .description(format(text.about))
    .addArgument(new Argument('<kind>', format(text.kind, { kinds: kindList })).argParser(parseKind))
    .argument('<dir>', format(text.folder))
    .option('--id <id>', format(text.id), refusing(refuseNewPackageId))
    .option(
      '--name <name>',
      format(text.name),
      refusing((name) => checkShape(manifestField.members.name, name)[0]),
    )
    .option('--copy <path>', format(text.copy))
    .addOption(jsonOption())
    .action(start);
}
