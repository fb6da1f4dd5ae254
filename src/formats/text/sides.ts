// Labelled sides in any order, on one line or several, with or without rows of givens.
import { PuzzleError } from '../../data/errors.ts';
import { type Puzzle, SIDES } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import { counted, listInWords, quoted } from '../../language/en/names.ts';
import { requireOnly } from '../capacity.ts';
import { type Context, LineError, type Reading, type Rules } from '../records.ts';
import { checkedSize, puzzleOf } from '../shapes.ts';
import { readCells, readClue } from './cells.ts';
import { headerPhrases } from './header.ts';
import { hasSideLabel, type Label, splitAtLabels } from './labels.ts';
import { commonest, type Row, requireWidth, WIDEST_ROW } from './table.ts';
import { splitRow, type TypedLine } from './typed-line.ts';

function labelledParts({ kind, text }: TypedLine): [Label, string][] {
  return kind === 'label' ? splitAtLabels(text) : [];
}

/** How many of these lines make the first puzzle: the next starts where a label comes again. */
export function countSideLines(lines: readonly TypedLine[]): number {
  const seen = new Set<Label>();
  let rows = 0;
  for (const [at, line] of lines.entries()) {
    const labels = labelledParts(line).map(([label]) => label);
    const repeats = labels.some((label) => seen.has(label));
    const afterBlank = lines[at - 1]?.kind === 'blank' || lines[at - 1]?.kind === 'spacer';
    const hasAllSides = SIDES.every((side) => seen.has(side));
    if (repeats && (hasAllSides || afterBlank || labels.includes([...seen][0]))) return at;
    if (line.kind === 'row' && afterBlank && rows >= line.cells.length) return at;
    if (line.kind === 'row') rows++;
    for (const label of labels) seen.add(label);
  }
  return lines.length;
}

function cellsIn(text: string, rules: Rules): string[] {
  const { cells, layout } = splitRow(text, rules);
  const isWalled = layout === 'barred' && cells[0] === '' && cells.at(-1) === '';
  return isWalled ? cells.slice(1, -1) : cells;
}

function rowsIn(text: string, number: number, { rules }: Context): Row[] {
  return text
    .split(/\/|[\])]\s*,?\s*[[(]/)
    .map((part) => part.replace(/[[\](){}]/g, '').replace(/^[ "*]*[,;\t]/, ''))
    .filter((part) => /[^\s,;"]/.test(part) && part.trim().toLowerCase() !== 'none')
    .slice(0, WIDEST_ROW)
    .map((part) => ({ number, cells: cellsIn(part, rules) }));
}

function withoutPadding({ number, cells }: Row, size = 0): Row {
  return { number, cells: cells.slice(0, Math.max(size, cells.findLastIndex(Boolean) + 1)) };
}

function checkLabels({ number, text }: TypedLine): void {
  if (!hasSideLabel(text, true)) {
    throw new LineError(
      number,
      `${quoted(text.trim())} does not start with top, bottom, left, right or givens`,
    );
  }
  if (splitAtLabels(text).some(([, values]) => /^ ?\((?:[a-z]{2}|$)/i.test(values))) {
    throw new LineError(
      number,
      'the remark after the label is not understood: sides run left to right, and top to bottom',
    );
  }
}

function collect(
  lines: readonly TypedLine[],
  context: Context,
): { sides: Map<Label, Row | undefined>; givens: Row[] } {
  const sides = new Map<Label, Row | undefined>();
  const givens: Row[] = [];
  let awaited: Label | undefined;
  for (const line of lines) {
    if (line.kind === 'label') checkLabels(line);
    if (line.kind === 'row' && awaited) sides.set(awaited, line);
    else if (line.kind === 'row')
      givens.push(...(/[/|]/.test(line.text) ? rowsIn(line.text, line.number, context) : [line]));
    else if (line.kind === 'spacer' && givens.length > 0 && givens.length < line.cells.length)
      givens.push(line);
    awaited = undefined;
    for (const [label, text] of labelledParts(line)) {
      const rows = rowsIn(text, line.number, context);
      if (label === 'givens') givens.push(...rows);
      else if (sides.has(label)) throw new LineError(line.number, `the ${label} side is given twice`);
      else
        sides.set(
          label,
          rows.length > 0 ? { ...rows[0], cells: rows.flatMap((row) => row.cells) } : undefined,
        );
      awaited = label !== 'givens' && rows.length === 0 ? label : undefined;
    }
  }
  return { sides, givens };
}

export function readSides(lines: readonly TypedLine[], context: Context): Reading {
  const { sides, givens } = collect(lines, context);
  const typed = [...sides.values()].filter((row) => row !== undefined);
  const rows = typed.length > 0 ? typed : givens;
  if (rows.length === 0) throw new PuzzleError('no clues follow the labels');
  const size = checkedSize(
    context.rules.size ?? Math.max(...rows.map((row) => withoutPadding(row).cells.length)),
  );
  const width = commonest(rows.map((row) => withoutPadding(row, size).cells.length));
  const expected = context.rules.size ?? width;
  const clues = SIDES.flatMap((side) => {
    const row = sides.get(side);
    if (!row) return new Array<number>(size).fill(0);
    const { cells } = withoutPadding(row, expected);
    if (cells.length === expected) return cells.map(readClue);
    throw new LineError(
      row.number,
      `${side} has ${counted(cells.length, 'clue')}, but needs ${expected} (0 or "." for none)`,
    );
  });
  const isOneRun = givens.length === 1 && givens[0].cells.length === size * size;
  const cells = isOneRun
    ? givens[0].cells
    : givens.flatMap((row) => requireWidth(withoutPadding(row, size), size));
  if (cells.length > 0 && cells.length !== size * size) {
    throw new LineError(
      givens[0].number,
      `the givens have ${counted(givens.length, 'row')}, but need ${size}`,
    );
  }
  const { values, warnings, ...found } = readCells(cells, size, context, false);
  const missing = SIDES.filter((side) => !sides.has(side));
  if (missing.length > 0)
    warnings.push(`no line gives the ${listInWords(missing, 'or')} side, so it has no clues`);
  return { puzzle: { ...puzzleOf(size, clues, values), ...found }, format: 'sides', warnings };
}

export function writeSides(puzzle: Puzzle): string {
  requireOnly('sides', { size: puzzle.size, symbols: puzzle.symbols }, []);
  const phrases = headerPhrases({ ...puzzle, symbols: undefined });
  const row = (values: number[]): string =>
    values.map((value) => (value ? symbolOf({}, value) : '.')).join(' ');
  const sides = SIDES.map(
    (side) => `${side}: ${row(puzzle[side] ?? new Array<number>(puzzle.size).fill(0))}`,
  );
  const givens = puzzle.givens ? ['givens:', ...puzzle.givens.map(row)] : [];
  return [phrases.join(', '), ...sides, ...givens].join('\n');
}
