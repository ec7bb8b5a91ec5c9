import { checkShape } from '#engine/shape.ts';
import { isLitter } from '#pipeline/archive/reduce.ts';
import { intakeLimits } from '#pipeline/archive/limits.ts';
import { parseJsonBytes } from '#pipeline/json/parse.ts';
import { assetPackField, namePoolField } from '#schemas/asset-pack.ts';
import { conform } from '#schemas/field-values.ts';
import { compareIds } from '#schemas/identifiers.ts';
import { isList, own } from '#schemas/json.ts';
import type { Item } from '#schemas/manifest.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import { inOrder, type Edit, type Project } from '../project/project.ts';
import type { Session } from '../project/session.ts';
import { extensionOf, statesInKey, type Match } from './match-files.ts';
import { assignFiles, packIn, type Assignment } from './pack-edits.ts';
import { entriesOf, withStateEntry } from './sprite-edits.ts';

const text = messages('assetImport', {
  /** Why a dropped file is left out. */
  otherKind: 'Not a PNG, SVG, WebP, AVIF, Ogg, Opus, WAV, FLAC or MP3 file, nor a name list named after its unit.',
  /** Why a dropped file is left out. */
  tooLarge: 'Larger than {limit, number} MiB.',
  /** Why a dropped file is left out. {path} is the name of another file. */
  sameKey: '{path} has the same key.',
  /** Why a dropped mask is left out. */
  noPicture: 'This pack has no picture with this key for the mask to go with.',
  /** Why a dropped list of names is left out. */
  noNames: 'It holds no names.',
  /** Why a dropped list of names is left out. */
  notUtf8: 'It is not UTF-8 text. Save it as UTF-8.',
});

/** A file that the author offers. `path` has the folders that it was dropped in. */
export interface Offered {
  readonly path: string;
  readonly file: Blob;
}

/** What will become of one file. With a `fault`, or without a `match`, nothing. */
export interface ImportRow extends Offered {
  readonly match?: Match;
  readonly names?: readonly string[];
  readonly fault?: Message;
}

/** One name a line, as in the editor's own box. */
export const namesInText = (lines: string): string[] => lines.split(/\r\n?|\n/).flatMap((line) => line.trim() || []);

async function readNames({ path, file }: Offered): Promise<Pick<ImportRow, 'names' | 'fault'>> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  let lines = new TextDecoder().decode(bytes);
  if (extensionOf(path) === 'json') {
    const { value, problems } = parseJsonBytes(bytes);
    if (problems[0]) return { fault: problems[0].message };
    lines = conform(namePoolField, isList(value) ? { names: value } : value).names.join('\n');
  } else if (/[\0\ufffd]/.test(lines)) return { fault: text.notUtf8 };
  const names = namesInText(lines);
  return names.length > 0 ? { names } : { fault: text.noNames };
}

/** Matches each file to a key. What file managers leave in a folder is dropped without a word. */
export function readOffer(files: readonly Offered[], match: (path: string) => Match | undefined): Promise<ImportRow[]> {
  const wanted = files.filter(({ path }) => !path.split('/').some(isLitter)).sort((a, b) => compareIds(a.path, b.path));
  const limit = intakeLimits.entrySize;
  return Promise.all(
    wanted.map(async (offered) => {
      const found = match(offered.path);
      if (!found) return { ...offered, fault: text.otherKind };
      if (offered.file.size > limit) return { ...offered, fault: say(text.tooLarge, { limit: limit / 2 ** 20 }) };
      const read = found.slot === 'names' ? await readNames(offered) : {};
      return { ...offered, ...read, match: read.fault ? undefined : found };
    }),
  );
}

/** Why each row cannot be imported as its key now stands, if it cannot. An empty key means "leave it out". */
export function faultsOf(rows: readonly ImportRow[], project: Project, item: Item): (Message | undefined)[] {
  const { images } = packIn(project, item);
  const pictures = new Set(rows.flatMap(({ match }) => (match?.slot === 'picture' ? match.key : [])));
  const taken = new Map<string, string>();
  return rows.map(({ path, match, fault }) => {
    if (!match?.key) return fault;
    const { slot, key } = match;
    const [misshapen] = checkShape(assetPackField.members[slot === 'names' ? 'names' : 'images'].key, key);
    if (misshapen) return misshapen.message;
    const other = taken.get(`${slot} ${key}`);
    if (other !== undefined) return say(text.sameKey, { path: other });
    taken.set(`${slot} ${key}`, path);
    return slot === 'mask' && !pictures.has(key) && !own(images, key) ? text.noPicture : undefined;
  });
}

/** In a unit set, a new picture such as `unit.tanks.damaged` gets the sprite entry that shows it. */
const addStateEntries =
  (set: Item, keys: readonly string[]): Edit =>
  (project) => {
    const ids = new Set(conform(unitSetField, project.documents.get(set.path)).units.map(({ id }) => id));
    return keys.reduce((state, asset) => {
      const { unit = '', states = [] } = statesInKey(asset) ?? {};
      if (!ids.has(unit) || entriesOf(state, set, unit).some((entry) => entry.asset === asset)) return state;
      return withStateEntry(state, set, unit, { states: [...new Set(states)], asset });
    }, project);
  };

/** Takes in the rows that have no fault, and gives the one edit that adds them all, with their number. */
export async function importEdit(session: Session, item: Item, rows: readonly ImportRow[]) {
  const faults = faultsOf(rows, session.project, item);
  const assignments: Assignment[] = await Promise.all(
    rows
      .filter(({ match }, index) => match?.key && !faults[index])
      .map(async ({ path, file, match, names = [] }) => {
        const { slot, key } = match!;
        if (slot === 'names') return { slot, key, names };
        const blob = await session.addBlob(new Uint8Array(await file.arrayBuffer()));
        return { slot, key, blob, extension: extensionOf(path) };
      }),
  );
  const pictures = assignments.flatMap(({ slot, key }) => (slot === 'picture' && item.type === 'unitSets' ? key : []));
  return { edit: inOrder(assignFiles(item, assignments), addStateEntries(item, pictures)), added: assignments };
}
