/** What `elc simulate` says of a series, once it is played. */
import { comparisonOf } from '#authoring/lab/comparison.ts';
import { figuresOf, groundFiguresOf } from '#authoring/lab/figures.ts';
import { findingsOf, findingsOfComparison, type Finding } from '#authoring/lab/findings.ts';
import { isPlayed, type Outcome, type Series } from '#authoring/lab/series.ts';
import {
  citiesTable,
  lengthTable,
  placeNamer,
  shiftsTable,
  tracksTable,
  unitsTable,
  winsTable,
  type FigureTable,
  type TableCell,
} from '#authoring/lab/tables.ts';
import { format, print, printTable } from './output.ts';

/** The figures of the first match. Those of the ground need one map for every game. */
export function reportOn({ matches }: Series, seeds: readonly (readonly Outcome[])[]) {
  const match = matches[0]!;
  const trials = seeds.map(([outcome]) => outcome!).filter(isPlayed);
  return {
    figures: figuresOf(match, trials),
    ground: 'generator' in match.map ? undefined : groundFiguresOf(match, trials),
    comparison: matches.length > 1 ? comparisonOf(matches, seeds) : undefined,
  };
}

const wordsOf = (cell: TableCell) => (typeof cell === 'string' ? cell : format(cell));

function printFigures({ title, headings, rows }: FigureTable): void {
  console.log();
  print(title);
  printTable([headings, ...rows].map((row) => row.map(wordsOf)));
}

function printFindings(findings: readonly Finding[]): void {
  console.log();
  for (const { message } of findings) print(message);
}

export function printReport({ matches }: Series, { figures, ground, comparison }: ReturnType<typeof reportOn>): void {
  const { map } = matches[0]!;
  for (const table of [winsTable, lengthTable, tracksTable, unitsTable]) printFigures(table(figures));
  if (ground && !('generator' in map)) printFigures(citiesTable(ground, placeNamer(map)));
  printFindings(findingsOf(figures));
  if (!comparison) return;
  if (comparison.shifts.length > 0) printFigures(shiftsTable(comparison));
  printFindings(findingsOfComparison(comparison));
}
