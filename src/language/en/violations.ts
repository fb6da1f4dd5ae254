// How a grid breaks the rules.
import type { House } from '../../data/house.ts';
import type { RuleMarking } from '../../data/marking.ts';
import { type Cell, type Clue, EMPTY, type Mark, PARK, type Puzzle } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import { cellName, cluePlace, listInWords } from './names.ts';
import { clueProseOf, houseName, proseOf } from './rule-names.ts';

const MOST_CELLS_NAMED = 6;

function cellsAre(cells: readonly Cell[]): string {
  const names = cells.slice(0, MOST_CELLS_NAMED).map(cellName);
  if (cells.length > names.length) names.push(`${cells.length - names.length} more`);
  return `${listInWords(names)} ${cells.length === 1 ? 'is' : 'are'}`;
}

export const VIOLATIONS = {
  empty: (cells: readonly Cell[]): string => `${cellsAre(cells)} empty.`,
  outsideLine: (cells: readonly Cell[]): string =>
    `${cellsAre(cells)} filled, but a single-line puzzle completes only row 1.`,
  given(puzzle: Puzzle, given: Mark, found: number): string {
    const state = found === EMPTY ? 'is empty' : `holds ${symbolOf(puzzle, found)}`;
    return `${cellName(given)} is given as ${symbolOf(puzzle, given.value)}, but ${state}.`;
  },
  repeat(puzzle: Puzzle, house: House, value: number, holders: readonly Cell[]): string {
    const where = listInWords(holders.map(cellName));
    return value === PARK
      ? `There are ${holders.length} parks in ${houseName(house)} (${where}), but it has room for ${puzzle.parks}.`
      : `The ${symbolOf(puzzle, value)} is repeated in ${houseName(house)}: ${where}.`;
  },
  clue: (rules: readonly string[], clue: Clue, readings: readonly number[]): string =>
    `The ${clue.value} ${cluePlace(clue.side, clue.index)} ${clueProseOf(rules).finds(readings)}.`,
  marking: (puzzle: Puzzle, marking: RuleMarking, values: readonly number[]): string =>
    proseOf(marking.rule).marking?.broken(marking, values, puzzle) ?? '',
};
