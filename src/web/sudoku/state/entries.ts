// From the texts in the cells to a puzzle, and what is wrong with them.

import { type Cell, EMPTY, emptyGrid, type Puzzle } from '../../../data/puzzle.ts';
import { symbolOf } from '../../../data/symbols.ts';
import { sudokuWords } from '../../../language/areas/app/sudoku.ts';
import { cellAt, geometryOf } from '../../../model/geometry.ts';
import { local } from '../../language.ts';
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

/** Each symbol's repeats in each house. Two cells that share two houses are named once. */
function clashes(puzzle: Puzzle, values: readonly number[]): Problem[] {
  const found = new Map<string, Problem>();
  for (const house of geometryOf(puzzle).houses) {
    for (const value of new Set(house.cells.map((cell) => values[cell]))) {
      const holders = house.cells.filter((cell) => values[cell] === value);
      if (value === EMPTY || holders.length < 2 || found.has(String(holders))) continue;
      const cells = holders.map((cell) => cellAt(puzzle.size, cell));
      const text = local(sudokuWords).entry.clash(symbolOf(puzzle, value), house, cells);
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
        strangers.push({ cells: [cell], text: local(sudokuWords).entry.stranger(text, cell) });
      }
      return value;
    }),
  );
  const puzzle = { ...design, givens };
  return { puzzle, problems: [...strangers, ...clashes(puzzle, givens.flat())] };
}
