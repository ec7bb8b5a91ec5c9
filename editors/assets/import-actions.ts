import { html } from 'lit';
import { keyGroups, type KeySlot } from '#authoring/assets/coverage.ts';
import { faultsOf, importEdit, readOffer, type ImportRow, type Offered } from '#authoring/assets/import-files.ts';
import { extensionOf, extensionsOf, fileMatcher, type KnownKeys, type Match } from '#authoring/assets/match-files.ts';
import { inOrder, type Edit } from '#authoring/project/project.ts';
import { ask } from '#components/base/dialog.ts';
import { pickFiles } from '#components/base/files.ts';
import { messages, say } from '#schemas/message.ts';
import { offered } from './dropped-files.ts';
import './import-review.ts';
import type { PackView } from './pack-view.ts';

const text = messages('importActions', {
  /** Title of the dialog that matches files to keys. */
  heading: 'Match files to keys',
  /** Main button of that dialog. */
  confirm: 'Add the files',
  /** Name of an undo step. */
  step: 'Add {count, plural, one {{key}} other {# files}}',
  /** A notice, beside an Undo button. {key} is an asset key. */
  added: 'Added {count, plural, one {{key}} other {# files}}.',
  /** A notice: the folder that was dropped is empty. */
  nothing: 'There are no files there to add.',
  /** A notice: a file of the wrong kind was dropped on a key. {kinds} is a list of file name endings. */
  wrongKind: '{key} takes a file that ends in one of: {kinds}.',
});

function knownKeys(host: PackView): KnownKeys {
  const { pack, subjects } = host;
  const slots = keyGroups(pack, 'assetPacks', subjects).flatMap((group) => group.slots);
  const keysIn = (table: KeySlot['table']) => [
    ...new Set(slots.filter((slot) => slot.table === table).map(({ key }) => key)),
  ];
  return { images: keysIn('images'), sounds: keysIn('sounds'), units: subjects.units };
}

async function add(host: PackView, rows: readonly ImportRow[], ...further: Edit[]): Promise<void> {
  const { edit, added } = await importEdit(host.workbench.session, host.item, rows);
  const args = { count: added.length, key: added[0]?.key ?? '' };
  if (added.length > 0 && host.apply(say(text.step, args), inOrder(edit, ...further)))
    host.offerUndo(say(text.added, args));
}

/** Lets the author settle the keys, with the files that need attention first. Undefined means that they cancelled. */
async function review(host: PackView, matched: readonly ImportRow[], known: KnownKeys) {
  const isSettled = (row: ImportRow) => Number(row.match?.isKnown ?? false);
  let rows = matched.toSorted((a, b) => isSettled(a) - isSettled(b));
  let faults = faultsOf(rows, host.project, host.item);
  const asked = new Set([...known.images, ...known.sounds]);
  const body = (refresh: () => void) => {
    const onKey = ({ detail: { index, key } }: HTMLElementEventMap['elc-change-key']) => {
      const row = rows[index]!;
      rows = rows.with(index, { ...row, match: { ...row.match!, key, isKnown: asked.has(key) } });
      faults = faultsOf(rows, host.project, host.item);
      refresh();
    };
    return html`<elc-import-review
      .rows=${rows}
      .faults=${faults}
      .known=${known}
      @elc-change-key=${onKey}
    ></elc-import-review>`;
  };
  const blocked = () => !rows.some(({ match }, index) => match?.key && !faults[index]);
  return (await ask(host, { heading: text.heading, confirm: text.confirm, width: '44rem', body, blocked }))
    ? rows
    : undefined;
}

/** Adds files by their names, as one undo step. The author is asked only if some name leaves a doubt. */
export async function importFiles(host: PackView, files: readonly Offered[]): Promise<void> {
  const known = knownKeys(host);
  const matched = await readOffer(files, fileMatcher(known));
  if (matched.length === 0) return host.notify({ kind: 'warning', message: text.nothing });
  const isClear =
    matched.every(({ match }) => match?.isKnown) && !faultsOf(matched, host.project, host.item).some(Boolean);
  const rows = isClear ? matched : await review(host, matched, known);
  if (rows) await add(host, rows);
}

/** Gives one file to one key, whatever the file is called. `further` edits join its undo step. */
export async function importAs(
  host: PackView,
  file: Offered,
  slot: Match['slot'],
  key: string,
  ...further: Edit[]
): Promise<void> {
  const kinds = extensionsOf[slot];
  if (!kinds.includes(extensionOf(file.path))) {
    return host.notify({ kind: 'warning', message: say(text.wrongKind, { key, kinds: kinds.join(', ') }) });
  }
  const rows = await readOffer([file], () => ({ slot, key, isKnown: true }));
  const [fault] = faultsOf(rows, host.project, host.item);
  if (fault) host.notify({ kind: 'warning', message: fault });
  else await add(host, rows, ...further);
}

const accepting = (extensions: readonly string[]) => extensions.map((each) => `.${each}`).join();

export async function chooseFiles(host: PackView, what: 'files' | 'folder'): Promise<void> {
  const accept = accepting(Object.values(extensionsOf).flat());
  const files = await pickFiles(what === 'folder' ? { webkitdirectory: true } : { multiple: true, accept });
  if (files.length > 0) await importFiles(host, files.map(offered));
}

export async function chooseFileFor(
  host: PackView,
  slot: Match['slot'],
  key: string,
  ...further: Edit[]
): Promise<void> {
  const [file] = await pickFiles({ accept: accepting(extensionsOf[slot]) });
  if (file) await importAs(host, offered(file), slot, key, ...further);
}
