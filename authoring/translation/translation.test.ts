import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import fc from 'fast-check';
import which from 'which';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { checkMessage } from '#pipeline/translation/check-message.ts';
import { localized, sourceStringsOf } from '#pipeline/translation/content-strings.ts';
import { escapeLiteral, parseMessage } from '#pipeline/translation/icu.ts';
import { canonicalLocale, localeChain } from '#pipeline/translation/locales.ts';
import { isProtected, phrasebook } from '#pipeline/translation/phrasebook.ts';
import { pseudoWordings } from '#pipeline/translation/pseudo.ts';
import { contentText } from '#schemas/message.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import { holds } from '#tests/support/property.ts';
import { stockUnits } from '#tests/support/stock.ts';
import { blankProject } from '../project/blanks.ts';
import { withItem } from '../project/items.ts';
import { reviewKit } from './kit-import.ts';
import { kitExtensions, kitFormats, readKit, writeKit } from './kit.ts';
import { previewsOf } from './previews.ts';
import { suggestionsFor } from './suggestions.ts';

const t = createFormatter();
const catalogue = JSON.parse(readFileSync('dist/locales/catalogue.json', 'utf8')).strings;
const about = { locale: 'pt-BR', sourceLocale: 'en', subject: 'a.b <1>' };
const empty = { strings: {}, sources: {} };
const read = (content, name) => readKit(new Blob([content]), name);
const said = (translation, source, locale = 'ru') =>
  checkMessage(translation, source, locale).map(({ severity, message }) => `${severity}: ${t(message)}`);
const scratch = mkdtempSync(join(tmpdir(), 'elc-kit-'));
after(() => rmSync(scratch, { recursive: true }));

const pack = (standing, tables, baseLocale = 'en') => ({
  standing,
  documents: new Map<string, unknown>([
    [
      'manifest.json',
      { baseLocale, content: { localizations: Object.fromEntries(Object.keys(tables).map((tag) => [tag, tag])) } },
    ],
    ...Object.entries(tables),
  ]),
});

test('every string of the catalogue parses, and has a comment', () => {
  assert.ok(catalogue.length > 1000);
  assert.deepEqual(
    catalogue.filter(({ source, comment }) => comment === '' || !Array.isArray(parseMessage(source))),
    [],
  );
});

test('tags are read as tools write them, and fall back within their script', () => {
  assert.deepEqual(['pt_BR', 'zh_Hans', 'PT-br', 'de_DE.UTF-8', 'no tag'].map(canonicalLocale), [
    'pt-BR',
    'zh-Hans',
    'pt-BR',
    'de-DE',
    undefined,
  ]);
  assert.ok(localeChain('pt-BR').includes('pt'));
  assert.ok(localeChain('zh-TW').includes('zh-Hant') && !localeChain('zh-TW').includes('zh'));
});

test('each key falls back by priority, then the parent locale, then its own text, and past a broken message', () => {
  const key = (name) => `a.b:c:${name}`;
  const first = pack('none', {
    'pt-BR': { [key('one')]: '1 first', [key('broken')]: '{oops' },
    pt: { [key('two')]: '2 parent', [key('three')]: '3 parent' },
  });
  const second = pack('none', {
    'pt-BR': { [key('one')]: '1 second', [key('two')]: '2 second', [key('broken')]: '{unknown}' },
  });
  const format = createFormatter('pt-BR', phrasebook('pt-BR', [first, second], new Map()));
  const shown = ['one', 'two', 'three', 'four', 'broken'].map((name) => format(contentText(key(name), '<b>{own}</b>')));
  assert.deepEqual(shown, ['1 first', '2 second', '3 parent', '<b>{own}</b>', '<b>{own}</b>']);
  const native = createFormatter('pt-BR', phrasebook('pt-BR', [first], new Map([['a.b', 'pt-BR']])));
  assert.equal(native(contentText(key('three'), 'own')), 'own');
});

test('only a chosen pack rewords the interface, a set only its terms, and none the wording of trust', () => {
  const messages = [
    { id: 'ui.home.title', text: 'Home' },
    { id: 'ui.term.fog.label', text: 'Fog' },
    { id: 'ui.setup.label', text: 'Certified' },
  ];
  const strings = Object.fromEntries(messages.map(({ id }) => [id, 'X']));
  const shown = (standing) =>
    messages
      .map((message) => createFormatter('fr', phrasebook('fr', [pack(standing, { fr: strings })], new Map()))(message))
      .join();
  assert.deepEqual(['none', 'ownGame', 'chosen', 'builtIn'].map(shown), [
    'Home,Fog,Certified',
    'Home,X,Certified',
    'X,X,Certified',
    'X,X,X',
  ]);
  const ownLanguage = pack('ownGame', { de: { 'ui.term.fog.label': 'Nebel' } }, 'de');
  assert.equal(createFormatter('en', phrasebook('en', [ownLanguage], new Map()))(messages[1]), 'Nebel');
  assert.ok(catalogue.some(({ key, source }) => isProtected({ id: key, text: source })));
});

test('English that stands in keeps English plurals, and a pseudo-locale keeps the values', () => {
  const message = {
    id: 'ui.x',
    text: '{n, plural, one {# unit} other {# units}} of {name}',
    args: { n: 21, name: 'Rome' },
  };
  assert.equal(createFormatter('ru')(message), '21 units of Rome');
  assert.equal(createFormatter('en', pseudoWordings('ltr'))(message), '[21 ûûñîîţš ööƒ Rome]');
});

test('escaped literal text formats as itself', () => {
  const literal = fc.string({
    unit: fc.constantFrom('{', '}', "'", '<', '>', '#', '|', 'a', ' '),
    minLength: 1,
    maxLength: 8,
  });
  holds(
    fc.property(literal, (text) => assert.equal(createFormatter()({ id: 'x', text: escapeLiteral(text) }), text)),
    1500,
  );
  assert.equal(escapeLiteral("a city's walls"), "a city's walls");
});

test('content keys are derived by id, and a localized copy leaves the original alone', () => {
  const project = withItem(
    blankProject('War', t, 'my.war'),
    { type: 'unitSets', key: 'army', path: 'u/unitset.json' },
    stockUnits,
  );
  const strings = new Map(sourceStringsOf(project, t).map(({ key, source }) => [key, source]));
  assert.deepEqual([strings.get('my.war::name'), strings.get('my.war:army:units.rifles.name')], ['War', 'Rifles']);
  const french = createFormatter('fr', ({ id }) => (id === 'my.war:army:units.rifles.name' ? ['Fusiliers'] : []));
  const { units } = localized(french, { package: 'my.war', key: 'army' }, unitSetField, stockUnits);
  assert.deepEqual(
    [units[0].name, stockUnits.units[0].name, units[1] === stockUnits.units[1]],
    ['Fusiliers', 'Rifles', true],
  );
});

test('each mistake in a message is named', () => {
  const source = '{n, plural, one {# city} other {# cities}} of {name}';
  const forms = 'one {#} few {#} many {#}';
  assert.deepEqual(said(`{n, plural, ${forms} other {#}} {name}`, source), []);
  assert.match(said(`{n, plural, ${forms}} {name}`, source)[0], /^error: .*branch named “other”/);
  assert.match(said('{n, pluriel, one {#} other {#}} {name}', source)[0], /^error: “pluriel” is not an ICU keyword/);
  assert.match(said('{n, plural, un {#} other {#}} {name}', source, 'fr')[0], /^error: “un” is not a plural category/);
  assert.match(said('{n, plural, one {#} other {#}} {name}', source)[0], /^warning: .*no branch for few and many/);
  assert.match(
    said("{n, plural, one {#} other {#}} d'{name}", source, 'fr')[0],
    /^error: A straight apostrophe .*“name”/,
  );
  assert.match(
    said('{n, plural, other {#}} {nome}', source, 'ja').join(),
    /no placeholder “nome”.*Did you mean “name”.*“name” is missing/,
  );
  assert.match(said('{name', source)[0], /never closed/);
});

test('a preview shows every plural form of the language, and suggestions come from like sources', () => {
  const previews = previewsOf(
    '{n, plural, one {# город} few {# города} other {# городов}}',
    '{n, plural, one {# city} other {# cities}}',
    'ru',
  );
  assert.deepEqual(
    previews.map(({ words }) => words),
    ['1 город', '2 города', '5 городов'],
  );
  const memory = {
    strings: { a: 'Ajouter une unité', b: 'Fermer' },
    sources: { a: { source: 'Add a unit' }, b: { source: 'Close' } },
  };
  assert.deepEqual(
    suggestionsFor({ key: 'c', source: 'Add unit' }, [memory], new Map()).map(({ text }) => text),
    ['Ajouter une unité'],
  );
});

const awkward = [
  '=1+1',
  '-',
  '+x',
  '@a',
  "'",
  "'=",
  '"',
  '\\',
  '\\n',
  '\n',
  '\r',
  '\r\n',
  '\t',
  ' ',
  ',',
  ';',
  '<b>',
  '&amp;',
  ']]>',
  '#',
  '007',
  '1e3',
  'TRUE',
  'é',
  '😀',
  '\u2028',
  '\u0085',
  '\u0001',
  '_x000D_',
  '\uFEFF',
  'a',
];

for (const format of kitFormats.names) {
  test(`${format} round-trips every string exactly`, async () => {
    const text = fc.array(fc.constantFrom(...awkward), { minLength: 1, maxLength: 4 }).map((parts) => parts.join(''));
    await holds(
      fc.asyncProperty(fc.array(fc.tuple(text, text, fc.boolean()), { minLength: 1, maxLength: 25 }), async (rows) => {
        const strings = rows.map(([source], index) => ({ key: `a.b:c:units.u${index}.name`, source, comment: source }));
        const table = (valueOf) => Object.fromEntries(rows.map((row, index) => [strings[index].key, valueOf(row)]));
        const translation = {
          strings: table(([, text]) => text),
          sources: table(([source, , review]) => ({ source, review })),
        };
        const { entries } = await read(
          await writeKit(format, about, strings, translation),
          `kit.${kitExtensions[format]}`,
        );
        assert.deepEqual(
          entries.map(({ key, source, translation }) => [key, source, translation]),
          rows.map(([source, text], index) => [strings[index].key, source, text]),
        );
        assert.ok(entries.every(({ review }, index) => review || !rows[index][2]));
      }),
      30,
    );
  });
}

test('no cell of a CSV kit is a formula, and one saved by Excel imports the same', async () => {
  const strings = [{ key: 'ui.a', source: '=HYPERLINK("x")', comment: '@c' }];
  const written = new TextDecoder().decode(
    await writeKit('csv', about, strings, { strings: { 'ui.a': '+1' }, sources: {} }),
  );
  assert.doesNotMatch(written, /(^|,)"?[=+@]/m);
  const { entries } = await read('Traductions;;\r\n;;\r\nTranslation;Notes;KEY\r\n"un; deux";x;ui.a\r\n', 'kit.csv');
  assert.deepEqual(entries, [{ key: 'ui.a', source: undefined, translation: 'un; deux', review: false }]);
});

test('an import sorts strings into new, changed, stale and refused, and keeps the good ones', async () => {
  const strings = ['new', 'changed', 'same', 'stale', 'bad', 'twice', 'fuzzy', 'blank'].map((name) => ({
    key: `ui.${name}`,
    source: 'Text',
    comment: '',
  }));
  const entry = (name, text, source = 'Text', flag = '') =>
    `${flag}msgctxt "ui.${name}"\nmsgid "${source}"\nmsgstr "${text}"\n`;
  const file = [
    'msgid ""\nmsgstr ""\n"Language: pt_BR\\n"\n',
    entry('new', 'a'),
    entry('changed', 'b'),
    entry('same', 'c'),
    entry('stale', 'd', 'Old'),
    entry('bad', '{x'),
    entry('twice', 'e'),
    entry('twice', 'f'),
    entry('fuzzy', 'g', 'Text', '#, fuzzy, c-format\n'),
    entry('blank', ''),
    entry('gone', 'h'),
  ].join('\n');
  const existing = {
    strings: { 'ui.changed': 'z', 'ui.same': 'c', 'ui.blank': 'kept' },
    sources: { 'ui.same': { source: 'Text' } },
  };
  const kit = await read(file.replaceAll('\n', '\r\n'), 'kit.po');
  const { added, changed, stale, refused, unchanged, entries, problems } = reviewKit(kit, strings, existing, 'pt-BR');
  assert.deepEqual(
    { added, changed, stale, refused, unchanged },
    {
      added: ['ui.new', 'ui.stale', 'ui.fuzzy'],
      changed: ['ui.changed'],
      stale: ['ui.stale'],
      refused: ['ui.bad', 'ui.twice', 'ui.gone'],
      unchanged: 1,
    },
  );
  assert.deepEqual(
    entries.filter(({ review }) => review).map(({ key }) => key),
    ['ui.fuzzy'],
  );
  assert.ok(refused.every((key) => problems.some(({ message }) => t(message).startsWith(`${key}: `))));
  assert.throws(() => reviewKit(kit, strings, empty, 'de'), /otherLanguage/);
  assert.deepEqual(
    reviewKit(await read('{"ui.new": "a", "ui.new": "b", "ui.same": "c"}', 'fr.json'), strings, empty, 'fr').refused,
    ['ui.new'],
  );
});

test('a stale string that comes back untouched is still stale', async () => {
  const strings = [{ key: 'ui.a', source: 'New text', comment: '' }];
  const existing = { strings: { 'ui.a': 'Vieux' }, sources: { 'ui.a': { source: 'Old text' } } };
  assert.deepEqual(
    reviewKit(await read(await writeKit('po', about, strings, existing), 'kit.po'), strings, existing, 'pt-BR').entries,
    [],
  );
});

test('elc kit goes from a package to a PO file and back to a presentation-only package', () => {
  const elc = (...args) => spawnSync(process.execPath, ['dist/node/elc.js', ...args, '--json'], { encoding: 'utf8' });
  const [kit, output] = [join(scratch, 'base.po'), join(scratch, 'base.elcmod')];
  assert.equal(elc('kit', 'export', 'elc.base', '--locale', 'pt_BR', '-o', kit).status, 0);
  writeFileSync(
    kit,
    readFileSync(kit, 'utf8').replace('msgid "Rifles"\nmsgstr ""', 'msgid "Rifles"\nmsgstr "Fuzileiros"'),
  );
  assert.deepEqual(
    JSON.parse(elc('kit', 'import', kit, '--for', 'elc.base', '--locale', 'pt-BR', '-o', output).stdout),
    { problems: [] },
  );
  assert.deepEqual(JSON.parse(elc('validate', output).stdout), { problems: [] });
  assert.equal(
    JSON.parse(elc('hash', output).stdout).simHash,
    'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855',
  );
  elc('kit', 'export', 'elc.base', '--locale', 'pt-BR', '--from', output, '-o', kit);
  assert.match(readFileSync(kit, 'utf8'), /msgstr "Fuzileiros"/);
});

test(
  'gettext accepts our PO',
  { skip: !which.sync('msgfmt', { nothrow: true }) && 'msgfmt is not installed' },
  async () => {
    const strings = Object.fromEntries(
      catalogue.map(({ key, source }, index) => [key, index % 2 ? source : `${source}\n`]),
    );
    const input = await writeKit('po', about, catalogue, { strings, sources: {} });
    const { status, stderr } = spawnSync('msgfmt', ['--check', '-o', join(scratch, 'kit.mo'), '-'], {
      input,
      encoding: 'utf8',
    });
    assert.deepEqual([status, stderr], [0, '']);
  },
);
