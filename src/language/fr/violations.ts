// How a grid breaks the rules.
import type { House } from '../../data/house.ts';
import type { RuleMarking } from '../../data/marking.ts';
import { type Cell, type Clue, EMPTY, type Mark, PARK, type Puzzle } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import { capitalized, cellName, clueName, counted, listInWords } from './names.ts';
import { clueProseOf, houseName, proseOf } from './rule-names.ts';

const MOST_CELLS_NAMED = 6;

function cellsAre(cells: readonly Cell[], adjective: string): string {
  const names = cells.slice(0, MOST_CELLS_NAMED).map(cellName);
  if (cells.length > names.length) names.push(counted(cells.length - names.length, 'autre'));
  return cells.length === 1
    ? `La case ${names[0]} est ${adjective}`
    : `Les cases ${listInWords(names)} sont ${adjective}s`;
}

export const VIOLATIONS = {
  empty: (cells: readonly Cell[]): string => `${cellsAre(cells, 'vide')}.`,
  outsideLine: (cells: readonly Cell[]): string =>
    `${cellsAre(cells, 'remplie')}, mais dans une grille à ligne unique, seule la ligne 1 est à compléter.`,
  given(puzzle: Puzzle, given: Mark, found: number): string {
    const state = found === EMPTY ? 'est vide' : `contient ${symbolOf(puzzle, found)}`;
    return `L’énoncé donne ${symbolOf(puzzle, given.value)} en ${cellName(given)}, mais la case ${state}.`;
  },
  repeat(puzzle: Puzzle, house: House, value: number, holders: readonly Cell[]): string {
    const where = listInWords(holders.map(cellName));
    return value === PARK
      ? `${capitalized(houseName(house))} compte ${holders.length} parcs (${where}) au lieu de ${puzzle.parks}.`
      : `Le ${symbolOf(puzzle, value)} se répète dans ${houseName(house)} : ${where}.`;
  },
  clue: (rules: readonly string[], clue: Clue, readings: readonly number[]): string =>
    `${capitalized(clueName(clue))} ${clueProseOf(rules).finds(readings)}.`,
  marking: (puzzle: Puzzle, marking: RuleMarking, values: readonly number[]): string =>
    proseOf(marking.rule).marking?.broken(marking, values, puzzle) ?? '',
};
