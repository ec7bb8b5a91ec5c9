import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { writeXlsx } from 'hucre/xlsx';
import { readArithmetic } from '#engine/cells/arithmetic.ts';
import { readDelimited, writeDelimited } from '#engine/cells/delimited.ts';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { unitField } from '#schemas/unit.ts';
import { holds } from '#tests/support/property.ts';
import { setOf, variedUnits } from '#tests/support/rosters.ts';
import { stockUnit, stockUnits } from '#tests/support/stock.ts';
import { differencesBetween } from '../diff/differences.ts';
import { unitColumns } from './unit-cells.ts';
import { exportUnitTable, importUnitTable } from './unit-table.ts';

const t = createFormatter();
const bytesOf = (text) => new TextEncoder().encode(text);
const clean = readDelimited(new TextDecoder().decode(await exportUnitTable(stockUnits, 'csv')), ',');
const [header, ...body] = clean;
const csv = (rows, delimiter = ',') => writeDelimited(rows, delimiter);
const mapCells = (change) => [header, ...body.map((row) => row.map(change))];
const read = (file, set = stockUnits, keepMissing?) =>
  importUnitTable(typeof file === 'string' ? bytesOf(file) : file, set, keepMissing);
const said = (problems) => problems.map(({ severity, message }) => `${severity}: ${t(message)}`);
const workbook = (...sheets) => writeXlsx({ sheets: sheets.map((rows, index) => ({ name: `s${index}`, rows })) });

async function assertGivesStock(file) {
  const { draft, problems } = await read(file, setOf([{ ...stockUnit('rifles'), id: 'other' }]));
  assert.deepEqual(said(problems.filter(({ severity }) => severity === 'error')), []);
  assert.equal(draft.units.length, stockUnits.units.length);
  assert.deepEqual(
    stockUnits.units.flatMap((unit, at) => differencesBetween(unitField, unit, draft.units[at])),
    [],
  );
  assert.equal((await read(file)).draft, stockUnits);
}

for (const format of ['csv', 'tsv', 'xlsx']) {
  test(`a set goes out as ${format} and comes back the same, in the same bytes each time`, async () => {
    const file = await exportUnitTable(stockUnits, format);
    await assertGivesStock(file);
    assert.deepEqual(await exportUnitTable(stockUnits, format), file);
  });
}

const isNumber = (cell) => /^\d+$/.test(cell);
const asPeopleSaveIt = {
  semicolons: csv(clean, ';'),
  'a sep= line': `sep=;\r\n${csv(clean, ';')}`,
  'a title, a note and blank rows': csv([
    ['My units, v2'],
    ['id'],
    [],
    header,
    [],
    ...body.flatMap((row) => [row, row.map(() => '')]),
  ]),
  'a footnote and a repeated header': csv([
    ...clean.slice(0, 5),
    header,
    ...clean.slice(5),
    [],
    ['Costs are in Works'],
  ]),
  'old Mac line endings': csv(clean).replaceAll('\r\n', '\r'),
  'reordered columns': csv(clean.map((row) => row.toReversed())),
  'a blank first column and a column of notes': csv(
    clean.map((row, at) => ['', ...row, at === 0 ? 'My notes' : 'check']),
  ),
  'headers in capitals': csv([header.map((name) => name.replace(/[A-Z]/g, '_$&').toUpperCase()), ...body]),
  'labels for headers': csv([unitColumns.map(({ field }) => t(field.label)), ...body]),
  'paths for headers': csv([unitColumns.map(({ pointer }) => pointer.slice(1).replace('/', '.')), ...body]),
  'yes and no': csv(mapCells((cell) => ({ TRUE: 'Yes', FALSE: 'no' })[cell] ?? cell)),
  'x and nothing': csv(mapCells((cell) => ({ TRUE: 'x', FALSE: '' })[cell] ?? cell)),
  'German Excel': csv(
    mapCells((cell) => ({ TRUE: 'WAHR', FALSE: 'FALSCH' })[cell] ?? (isNumber(cell) ? `${cell},00` : cell)),
    ';',
  ),
  decimals: csv(mapCells((cell) => (isNumber(cell) ? `${cell}.0` : cell))),
  padding: csv(clean.map((row) => row.map((cell) => ` ${cell}\u00a0`))),
  'a space after each comma': clean.map((row) => row.map((cell) => `"${cell}"`).join(', ')).join('\n'),
  'capitalized choices': csv(
    mapCells((cell, at) => (unitColumns[at].field.kind === 'choice' ? cell.toUpperCase() : cell)),
  ),
  'a workbook whose second sheet has the units, with the errors of formulas': await workbook(
    [['Read me']],
    [['Units'], [], ...mapCells((cell) => (isNumber(cell) ? Number(cell) * (1 + 2e-16) : cell))],
  ),
};

for (const [name, file] of Object.entries(asPeopleSaveIt)) {
  test(`a table with ${name} gives the same set`, () => assertGivesStock(file));
}

test('every faulty cell is named in one pass, and nothing changes', async () => {
  const { draft, problems } = await read(
    'Units\nid,cost,hits,class,capture\nrifles,1000,2.5,armor,maybe\n\ntanks,"1,000",,armour,x\nrifles,1,1,armour,x',
  );
  assert.equal(draft, stockUnits);
  assert.deepEqual(
    said(problems).map((line) => line.replace(/ The choices.*\. /, ' ')),
    [
      'error: Cell B3: Cost is 1000, but must be from 1 to 999.',
      'error: Cell C3: Hits must be a whole number, not 2.5.',
      'error: Cell D3: Class cannot be "armor". Did you mean “armour”?',
      'error: Cell E3: Capture cannot be “maybe”. Write yes or no, TRUE or FALSE, or x and an empty cell.',
      'error: Cell B5: Cost is “1,000”, which could mean 1 or 1000. Write it with digits only.',
      'error: Cell C5: Hits must not be empty.',
      'error: Cell A6: The id “rifles” is already used in row 3.',
    ],
  );
});

test('a file that cannot be read says why', async () => {
  const xlsx = await exportUnitTable(stockUnits, 'xlsx');
  const cases = [
    ['', /column headers that it needs: id/],
    ['id,cost\n', /no units/],
    ['id,upkep\nrifles,3', /error: Cell B1: .* Did you mean “upkeep”/],
    ['id,price\nrifles,3', /error: Cell B1: A unit has no field “price”/],
    ['id,cost,Cost\nrifles,3,4', /Cell C1: There is already a column/],
    ['id,name\nrifles,Rifles, light', /Cell C2: This value has no header/],
    ['id,name\nrifles,"Rifles\ntanks,Tanks', /quotation mark in row 2/],
    [csv(clean).replace(/(,[^,]*){20}$/, ''), /Cell .*21: The row ends here/],
    [Buffer.from('id,name\nrifles,Légion', 'latin1'), /not UTF-8/],
    [Buffer.from('id,name\nrifles,x', 'utf16le'), /not UTF-8/],
    [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), /old or password-protected/],
    [
      await writeXlsx({
        sheets: [
          {
            name: 's',
            rows: [
              ['id', 'dropRange'],
              ['rifles', null],
            ],
            cells: new Map([['1,1', { formula: '1+1' }]]),
          },
        ],
      }),
      /Cell B2: Drop range must be a whole number, not "=1\+1"/,
    ],
    [xlsx.subarray(0, xlsx.length - 200), /damaged/],
    [zipSync({ 'xl/big.xml': new Uint8Array(65 * 2 ** 20) }, { level: 1, mem: 0 }), /larger than 64 MiB/],
    [`id,cost\n${'a,1\n'.repeat(2001)}`, /2,001 units/],
  ];
  for (const [file, expected] of cases) assert.match(said((await read(file)).problems).join('\n'), expected);
});

test('a partial table updates and adds, and a whole one is the roster', async () => {
  const { draft, missing } = await read('id,cost,flags\ntanks,61,"capture, Breakthrough, radar"\nmortars,30,');
  assert.deepEqual(
    draft.units.find(({ id }) => id === 'tanks'),
    { ...stockUnit('tanks'), cost: 61, flags: { capture: true, breakthrough: true, radar: true } },
  );
  assert.deepEqual([draft.units.length, draft.units.at(-1).name, missing], [21, 'mortars', 19]);
  const two = csv([header, body[7], body[0]]);
  assert.deepEqual((await read(two)).draft.units, [stockUnits.units[7], stockUnits.units[0]]);
  assert.equal((await read(two, stockUnits, true)).draft, stockUnits);
});

test('a rule that spans fields names the cell too', async () => {
  const { faults } = await read('id,vision,visionAir\nrifles,5,1');
  assert.deepEqual(
    faults.map(({ rule, message }) => [rule, t(message).slice(0, 7)]),
    [['US-140', 'Cell C2']],
  );
});

test('no exported cell is a formula, and any text comes back as it was', async () => {
  const piece = fc.constantFrom(
    '=',
    '+',
    '-',
    '@',
    "'",
    '"',
    ',',
    ';',
    '\t',
    '\n',
    ' ',
    'SUM(A1)',
    '1',
    'é',
    '<b>&',
    '_x000D_',
  );
  const words = fc.array(piece, { minLength: 1, maxLength: 5 }).map((pieces) => pieces.join('').trim() || '=');
  await holds(
    fc.asyncProperty(words, fc.constantFrom('csv', 'tsv', 'xlsx'), async (description, format) => {
      const [unit] = variedUnits(1);
      const file = await exportUnitTable(setOf([{ ...unit, description }]), format);
      if (format === 'xlsx') assert.doesNotMatch(strFromU8(unzipSync(file)['xl/worksheets/sheet1.xml']), /<f[ >]/);
      else assert.doesNotMatch(strFromU8(file), new RegExp(`${unit.role}"?[,\t]"?\\s*[=+@-]`));
      assert.equal((await read(file, setOf([unit]))).draft.units[0].description, description);
    }),
  );
});

test('arithmetic is exact, and rounds halves up', () => {
  const cases = {
    '×1.1': 17,
    '*1,2': 18,
    x2: 30,
    '/2': 8,
    '÷4': 4,
    '+3': 18,
    '−20': -5,
    '-10%': 14,
    '+10 %': 17,
    '*50%': 8,
    '=7': 7,
    '*.5': 8,
  };
  for (const [sum, result] of Object.entries(cases)) assert.equal(readArithmetic(sum)(15), result, sum);
  for (const sum of ['', '12', '/0', '*', '*2+1', '*1e9']) assert.equal(readArithmetic(sum), undefined, sum);
});

test('a space after every comma is no part of a cell, but a spreadsheet’s own leading space is', () => {
  assert.deepEqual(readDelimited('a, b\nc,  d\ne, "f, g"', ','), [
    ['a', 'b'],
    ['c', ' d'],
    ['e', 'f, g'],
  ]);
  assert.deepEqual(readDelimited('a,b\nc, d', ','), [
    ['a', 'b'],
    ['c', ' d'],
  ]);
});
