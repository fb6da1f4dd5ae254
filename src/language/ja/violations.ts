// How a grid breaks the rules.
import type { House } from '../../data/house.ts';
import type { RuleMarking } from '../../data/marking.ts';
import { type Cell, type Clue, EMPTY, type Mark, PARK, type Puzzle } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import { cellName, clueName, shortList } from './names.ts';
import { clueProseOf, houseName, proseOf } from './rule-names.ts';

const MOST_CELLS_NAMED = 6;

function someCells(cells: readonly Cell[]): string {
  const names = shortList(cells.slice(0, MOST_CELLS_NAMED).map(cellName));
  return cells.length > MOST_CELLS_NAMED ? `${names}と、ほか${cells.length - MOST_CELLS_NAMED}マス` : names;
}

export const VIOLATIONS = {
  empty: (cells: readonly Cell[]): string => `${someCells(cells)}が空いています。`,
  outsideLine: (cells: readonly Cell[]): string =>
    `${someCells(cells)}が埋まっていますが、この問題で埋めるのは1行目だけです。`,
  given(puzzle: Puzzle, given: Mark, found: number): string {
    const state = found === EMPTY ? '空いています' : `${symbolOf(puzzle, found)}が入っています`;
    return `${cellName(given)}の初期数字は${symbolOf(puzzle, given.value)}ですが、${state}。`;
  },
  repeat(puzzle: Puzzle, house: House, value: number, holders: readonly Cell[]): string {
    const where = shortList(holders.map(cellName));
    return value === PARK
      ? `${houseName(house)}に公園が${holders.length}マス（${where}）ありますが、置けるのは${puzzle.parks}マスだけです。`
      : `${houseName(house)}で、${where}の${symbolOf(puzzle, value)}が重複しています。`;
  },
  clue: (rules: readonly string[], clue: Clue, readings: readonly number[]): string =>
    `${clueName(clue)}に合いません。${clueProseOf(rules).finds(readings)}。`,
  marking: (puzzle: Puzzle, marking: RuleMarking, values: readonly number[]): string =>
    proseOf(marking.rule).marking?.broken(marking, values, puzzle) ?? '',
};
