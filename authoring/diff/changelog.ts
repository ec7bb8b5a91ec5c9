import type { Format } from '#pipeline/messages/formatter.ts';
import { contentTypes } from '#schemas/content-types.ts';
import type { Field } from '#schemas/fields.ts';
import { manifestField, type Item } from '#schemas/manifest.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { bySubject, type Difference } from './differences.ts';
import type { ChangedItem, PackageChanges } from './packages.ts';
import { fieldOfPart } from './versions.ts';
import { describeDifference, describeFileChange, describeFlip, describeTierMove } from './wording.ts';

const text = messages('changelog', {
  /** Heading in a changelog. {type} is such as “Unit set”, and {key} is its id. */
  item: '{type} “{key}”',
  /** Heading in a changelog, over changes to one aspect of an item. */
  aspect: '{item}: {aspect}',
  /** Heading in a changelog, over changes to the manifest and the list of items. */
  package: 'Package',
  /** Heading in a changelog, over a map's tiles, cities and Regions. */
  geography: 'Geography',
  /** Heading in a changelog. */
  tiers: 'Tiers',
  /** Heading in a changelog. */
  matchups: 'Matchups',
  /** Heading in a changelog, over pictures and sounds. */
  files: 'Files',
  /** A line of a changelog. {name} is a unit or a terrain, and {changes} lists what changed. */
  subject: '{name}: {changes}',
  /** A line of a changelog. */
  added: 'Added {item}',
  /** A line of a changelog. */
  removed: 'Removed {item}',
  /** The last line of a list that was cut short. */
  more: '{count, plural, one {# more matchup} other {# more matchups}} flipped',
});

const titleOf = ({ type, key }: Item) => say(text.item, { type: contentTypes.terms[type].label, key });

function linesOf(root: Field, differences: readonly Difference[]): Message[] {
  return bySubject(differences).flatMap((group) => {
    const changes = group.map((difference) => describeDifference(root, difference));
    const { subject, kind } = group[0]!;
    return subject && kind === 'changed' ? say(text.subject, { name: subject.name, changes }) : changes;
  });
}

type Section = readonly [heading: Message, lines: readonly Message[]];

function sectionsOf({ item, parts, files, balance, geography }: ChangedItem, mostFlips: number): Section[] {
  const under = (aspect: Message) => say(text.aspect, { item: titleOf(item), aspect });
  const flips = balance?.flips.slice(0, mostFlips).map(describeFlip) ?? [];
  const count = (balance?.flipCount ?? 0) - flips.length;
  return [
    ...parts.map(({ companion, differences }): Section => {
      const root = fieldOfPart(item, companion)!;
      return [companion ? under(root.label) : titleOf(item), linesOf(root, differences)];
    }),
    [under(text.geography), geography?.lines.map(({ message }) => message) ?? []],
    [under(text.tiers), balance?.tierMoves.map(describeTierMove) ?? []],
    [under(text.matchups), count > 0 ? [...flips, say(text.more, { count })] : flips],
    [under(text.files), files.map(describeFileChange)],
  ];
}

/** A draft for an author to edit: headings over lists, which read the same as plain text and as Markdown. Empty if nothing changed. */
export function changelogOf(changes: Partial<PackageChanges>, format: Format, mostFlips = 20): string {
  const { manifest = [], added = [], removed = [], changed = [] } = changes;
  const listed = (message: Message, items: readonly Item[]) =>
    items.map((item) => say(message, { item: titleOf(item) }));
  const sections: Section[] = [
    [
      text.package,
      [...linesOf(manifestField, manifest), ...listed(text.added, added), ...listed(text.removed, removed)],
    ],
    ...changed.flatMap((item) => sectionsOf(item, mostFlips)),
  ];
  const written = sections.filter(([, lines]) => lines.length > 0);
  return written
    .map(([heading, lines]) => [format(heading), ...lines.map((line) => `- ${format(line)}`)].join('\n'))
    .join('\n\n');
}
