// From the texts in the cells to a puzzle, and what is wrong with them.

import { type Cell, EMPTY, emptyGrid, type Puzzle } from '../../../data/puzzle.ts';
import { symbolOf } from '../../../data/symbols.ts';
import { counted, listInWords } from '../../../language/en/names.ts';
import { houseName } from '../../../language/en/rule-names.ts';
import { cellAt, geometryOf } from '../../../model/geometry.ts';
import { type Texts, textAt } from './draft.ts';
import type { Design } from './specification.ts';

export interface Problem {
  cells: Cell[];
  text: string;
}

/** The height that a text stands for, or 0. Letter case matters only where the symbols tell the cases apart. */
export function valueOfText(symbols: readonly string[], text: string): number {
  const exact = symbols.findIndex((symbol) => symbol.normalize() === text.normalize());
  const loose = (some: string): string => some.normalize('NFKC').replaceAll('\ufe0f', '').toLowerCase();
  return 1 + (exact >= 0 ? exact : symbols.findIndex((symbol) => loose(symbol) === loose(text)));
}

function placeName({ row, col }: Cell): string {
  return `row ${row + 1}, column ${col + 1}`;
}

/** Each symbol's repeats in each house. Two cells that share two houses are named once. */
function clashes(puzzle: Puzzle, values: readonly number[]): Problem[] {
  const found = new Map<string, Problem>();
  for (const house of geometryOf(puzzle).houses) {
    for (const value of new Set(house.cells.map((cell) => values[cell]))) {
      const holders = house.cells.filter((cell) => values[cell] === value);
      if (value === EMPTY || holders.length < 2 || found.has(String(holders))) continue;
      const cells = holders.map((cell) => cellAt(puzzle.size, cell));
      const places =
        house.kind === 'box'
          ? cells.map(placeName).join(' and ')
          : `${house.kind === 'row' ? 'columns' : 'rows'} ${listInWords(cells.map(({ row, col }) => String(1 + (house.kind === 'row' ? col : row))))}`;
      const times = cells.length === 2 ? 'twice' : counted(cells.length, 'time');
      const text = `These givens clash: “${symbolOf(puzzle, value)}” is ${times} in ${houseName(house)} (${places}).`;
      found.set(String(holders), { cells, text });
    }
  }
  return [...found.values()];
}

export function readEntries(design: Design, texts: Texts): { puzzle: Puzzle; problems: Problem[] } {
  const strangers: Problem[] = [];
  const givens = emptyGrid(design.size).map((values, row) =>
    values.map((_, col) => {
      const text = textAt(texts, { row, col });
      const value = text === '' ? EMPTY : valueOfText(design.symbols, text);
      if (text !== '' && value === EMPTY) {
        const cell = { row, col };
        strangers.push({ cells: [cell], text: `“${text}” in ${placeName(cell)} is not one of the symbols.` });
      }
      return value;
    }),
  );
  const puzzle = { ...design, givens };
  return { puzzle, problems: [...strangers, ...clashes(puzzle, givens.flat())] };
}
