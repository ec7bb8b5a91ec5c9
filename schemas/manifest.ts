import { contentTypes, type ContentType } from './content-types.ts';
import { nameField, packageIdField, proseField } from './document-head.ts';
import { choice, group, integer, list, optional, table, text, type ValueOf } from './fields.ts';
import { compareIds, oneLinePattern } from './identifiers.ts';
import { own } from './json.ts';
import { term } from './message.ts';

export const manifestPath = 'manifest.json';

/** The version that a manifest's `engineApi` range must admit. */
export const engineApiVersion = '1.0.0';

const line = { minLength: 1, pattern: oneLinePattern };
const otherPackage = packageIdField(term('manifest.package', 'Package', 'The id of another package.'), 'MOD-120');

const range = text(term('manifest.range', 'Versions', 'A range of versions, such as ^1.0.0.'), 'MOD-050', {
  ...line,
  default: '^1.0.0',
});

const items = table(
  term('manifest.items', 'Items', 'Each item of one type, by key.'),
  'MOD-040',
  text(term('manifest.itemKey', 'Key', 'An id, or for a translation a language tag such as pt-BR.'), 'MOD-120', {
    minLength: 1,
  }),
  text(term('manifest.itemPath', 'File', 'The path of its root file inside the package.'), 'MOD-040', {
    minLength: 1,
    maxLength: 1000,
  }),
);

export const manifestField = group(
  term('manifest', 'Package', 'What a package is, who made it and what it holds.'),
  'MOD-030',
  {
    formatVersion: integer(
      term('manifest.formatVersion', 'Format version', 'The version of the package format.'),
      'MOD-030',
      1,
      1,
      { managed: true },
    ),
    id: packageIdField(
      term('manifest.id', 'Package id', 'Its permanent name, such as yourname.modname. Updates keep it.'),
      'MOD-120',
    ),
    version: text(
      term('manifest.version', 'Version', 'Three numbers, such as 1.2.0. Raise it for each release.'),
      'MOD-030',
      { ...line, default: '1.0.0' },
    ),
    name: nameField(term('manifest.name', 'Name', 'What players see in the Mod Manager.'), 'MOD-030'),
    description: proseField(term('manifest.description', 'Description', 'What it adds to the game.'), 'MOD-030'),
    authors: list(
      term('manifest.authors', 'Authors', 'Who made it.'),
      'MOD-030',
      text(term('manifest.author', 'Author', 'A name or a handle.'), 'MOD-030', line),
      { minItems: 1, maxItems: 100 },
    ),
    license: text(
      term(
        'manifest.license',
        'Licence',
        'An SPDX expression such as CC-BY-4.0, or LicenseRef- and a name of your own.',
      ),
      'MOD-030',
      { ...line, default: 'CC-BY-4.0' },
    ),
    engineApi: text(
      term('manifest.engineApi', 'Engine versions', 'The range of engine versions that it works with.'),
      'MOD-030',
      {
        ...line,
        default: `^${engineApiVersion}`,
      },
    ),
    dependencies: table(
      term('manifest.dependencies', 'Dependencies', 'The packages that it needs.'),
      'MOD-050',
      otherPackage,
      range,
    ),
    optionalDependencies: optional(
      table(
        term(
          'manifest.optionalDependencies',
          'Optional dependencies',
          'Packages that it works without, but that must be in this range when they are enabled.',
        ),
        'MOD-050',
        otherPackage,
        range,
      ),
    ),
    conflicts: optional(
      table(
        term(
          'manifest.conflicts',
          'Conflicts',
          'Packages that cannot be enabled with it while they are in this range.',
        ),
        'MOD-050',
        otherPackage,
        { ...range, default: '*' },
      ),
    ),
    content: {
      ...table(
        term('manifest.content', 'Content', 'Every item, by type and key.'),
        'MOD-040',
        choice(
          term('manifest.contentType', 'Content type', 'One of the kinds of content that the game knows.'),
          'MOD-040',
          contentTypes,
        ),
        items,
      ),
      managed: true,
    },
    baseLocale: optional(
      text(term('manifest.baseLocale', 'Language', 'The tag of the language that its text is written in.'), 'MOD-030', {
        ...line,
        default: 'en',
      }),
    ),
    tags: optional(
      list(
        term('manifest.tags', 'Tags', 'Words that help players to find it.'),
        'MOD-030',
        text(term('manifest.tag', 'Tag', 'One word or phrase.'), 'MOD-030', line),
        {
          maxItems: 50,
          unique: true,
        },
      ),
    ),
    homepage: optional(
      text(term('manifest.homepage', 'Home page', 'An http or https address with more about it.'), 'MOD-030', {
        maxLength: 2000,
      }),
    ),
    translates: optional(
      list(
        term('manifest.translates', 'Translates', 'The packages whose text it translates.'),
        'MOD-030',
        otherPackage,
        { unique: true },
      ),
    ),
  },
);

/** The members of a manifest that map other packages to ranges of their versions. */
export const relations = ['dependencies', 'optionalDependencies', 'conflicts'] as const;
export type Relation = (typeof relations)[number];

export type Manifest = ValueOf<typeof manifestField>;

/** One entry of a manifest's `content`. */
export interface Item {
  readonly type: ContentType;
  readonly key: string;
  readonly path: string;
}

/** By type, then by key, whatever the order in the file. */
export function itemsOf(manifest: Pick<Manifest, 'content'>): Item[] {
  return contentTypes.names.flatMap((type) =>
    Object.entries(own(manifest.content, type) ?? {})
      .sort(([a], [b]) => compareIds(a, b))
      .map(([key, path]) => ({ type, key, path })),
  );
}
