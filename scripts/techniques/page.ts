// Makes docs/techniques.md.

import { readFileSync } from 'node:fs';
import { type Cell, hasClues, type Puzzle, type Side } from '../../src/data/puzzle.ts';
import { symbolOf } from '../../src/data/symbols.ts';
import { hintMarkdown } from '../../src/explain/text/markdown.ts';
import { ruleProse } from '../../src/model/describe.ts';
import { ruleIdsOf } from '../../src/model/rules.ts';
import { listTechniques, type Suits, type Technique } from '../../src/model/techniques.ts';
import { type Example, firstExamples } from './examples.ts';
import { SUMMARIES } from './summaries.ts';

export const PAGE: URL = new URL('../../docs/techniques.md', import.meta.url);

const SUITS: Partial<Record<Suits, string>> = {
  all: 'all',
  grids: 'all but single line',
  clues: 'with clues',
  counts: 'with counting clues',
  'plain-counts': 'with counting clues, no parks',
  boxes: 'boxes or regions',
  markings: 'with markings',
};

function readBeside(name: string): string {
  return readFileSync(new URL(name, import.meta.url), 'utf8');
}

function picture({ puzzle, candidates }: Example): string {
  const cells = candidates.map((row) =>
    row.map((values) => values.map((value) => symbolOf(puzzle, value)).join('')),
  );
  const widths = cells.map((_, col) => Math.max(...cells.map((row) => row[col].length)));
  const clue = (side: Side, index: number): string => String(puzzle[side]?.[index] || '');
  const spaced = (texts: string[]): string => texts.map((text, col) => text.padEnd(widths[col])).join('  ');
  if (!hasClues(puzzle)) return cells.map((row) => spaced(row).trimEnd()).join('\n');
  const edge = (side: Side): string => `     ${spaced(cells.map((_, col) => clue(side, col)))}`;
  const rule = `   +${'-'.repeat(spaced(cells[0]).length + 2)}+`;
  const rows = cells.map(
    (row, at) => `${clue('left', at).padStart(2)} | ${spaced(row)} | ${clue('right', at)}`,
  );
  return [edge('top'), rule, ...rows, rule, edge('bottom')]
    .map((line) => line.trimEnd())
    .filter(Boolean)
    .join('\n');
}

/** What the candidates do not show. */
function markingMaps({ size, regions, parity, cages }: Puzzle): string[] {
  const map = (title: string, textAt: (row: number, col: number) => string): string => {
    const line = (row: number): string =>
      Array.from({ length: size }, (_, col) => textAt(row, col).padEnd(cages ? 4 : 2)).join('');
    return [title, ...Array.from({ length: size }, (_, row) => line(row).trimEnd())].join('\n');
  };
  const letter = (at: number): string => String.fromCharCode(at < 26 ? 97 + at : 39 + at);
  const cageAt = (row: number, col: number): string => {
    const isHere = (cell: Cell): boolean => cell.row === row && cell.col === col;
    const at = cages?.findIndex(({ cells }) => cells.some(isHere)) ?? -1;
    return cages && at >= 0 ? letter(at) + (isHere(cages[at].cells[0]) ? cages[at].sum : '') : '.';
  };
  return [
    ...(regions ? [map('Regions:', (row, col) => letter(regions[row][col] - 1))] : []),
    ...(parity ? [map('Odd and even:', (row, col) => '.oe'[parity[row][col]])] : []),
    ...(cages ? [map('Cages, each with its sum:', cageAt)] : []),
  ];
}

function rulesOf(puzzle: Puzzle): string {
  const { box } = puzzle;
  if (box) return ` Here the boxes are ${box[0]} wide and ${box[1]} tall.`;
  return ruleIdsOf(puzzle)
    .map((rule) => ` ${ruleProse(rule).summary}`)
    .join('');
}

function section({ id, title, suits }: Technique, example: Example | undefined): string {
  // A rule's own techniques come before these.
  if (!example && (suits === 'markings' || id === 'either-way')) return `### ${title}\n\n${SUMMARIES[id]}`;
  if (!example) throw new Error(`no puzzle of examples.jsonl needs ${id}: add one`);
  // The picture already shows the line's candidates.
  const step = { ...example.step, lineNotes: undefined, ...(id === 'nested-chain' && { chain: undefined }) };
  const told = hintMarkdown(example.puzzle, { status: 'step', step })
    .replace(/^/gm, '> ')
    .replace(/ $/gm, '');
  return [
    `### ${title}`,
    SUMMARIES[id] + rulesOf(example.puzzle),
    `\`\`\`text\n${[picture(example), ...markingMaps(example.puzzle)].join('\n\n')}\n\`\`\``,
    told,
  ].join('\n\n');
}

function tableRow({ id, title, code, level, suits, rule }: Technique): string {
  const anchor = title
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
  const codes = rule === undefined || code === String(rule) ? code : `${rule}, ${code}`;
  return `| [${title}](#${anchor}) | \`${id}\` | ${codes} | ${level} | ${SUITS[suits] ?? ruleProse(suits).name} |`;
}

export function techniquesPage(): string {
  const examples = firstExamples();
  const techniques = listTechniques();
  return [
    readBeside('introduction.md').trimEnd(),
    [
      '| Technique | Name in data | Code | Level | Puzzles |',
      '| --- | --- | --- | --- | --- |',
      ...techniques.map(tableRow),
    ].join('\n'),
    '## Worked examples',
    'Each grid shows the candidates just before the step.',
    `${techniques.map((technique) => section(technique, examples.get(technique.id))).join('\n\n')}\n`,
  ].join('\n\n');
}
