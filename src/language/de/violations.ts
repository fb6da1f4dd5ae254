// How a grid breaks the rules.
import type { House } from '../../data/house.ts';
import type { RuleMarking } from '../../data/marking.ts';
import { type Cell, type Clue, EMPTY, type Mark, PARK, type Puzzle } from '../../data/puzzle.ts';
import { aValue, definite, valueNoun, within } from './grammar.ts';
import { capitalized, cellName, cluePlace, listInWords } from './names.ts';
import { clueProseOf, houseName, proseOf } from './rule-names.ts';

const MOST_CELLS_NAMED = 6;

function cellsAre(cells: readonly Cell[]): string {
  const names = cells.slice(0, MOST_CELLS_NAMED).map(cellName);
  const more = cells.length - names.length;
  if (more > 0) names.push(more > 1 ? `${more} weitere Felder` : 'ein weiteres Feld');
  return `${listInWords(names)} ${cells.length === 1 ? 'ist' : 'sind'}`;
}

export const VIOLATIONS = {
  empty: (cells: readonly Cell[]): string => `${cellsAre(cells)} leer.`,
  outsideLine: (cells: readonly Cell[]): string =>
    `${cellsAre(cells)} ausgefüllt, doch in diesem Rätsel wird nur Zeile 1 ergänzt.`,
  given(puzzle: Puzzle, given: Mark, found: number): string {
    const state = found === EMPTY ? 'ist leer' : `enthält ${aValue(puzzle, found, 'acc')}`;
    return `In ${cellName(given)} ist ${aValue(puzzle, given.value)} vorgegeben, doch das Feld ${state}.`;
  },
  repeat(puzzle: Puzzle, house: House, value: number, holders: readonly Cell[]): string {
    const [inHouse, where] = [within(houseName(house)), listInWords(holders.map(cellName))];
    return value === PARK
      ? `${capitalized(inHouse)} liegen ${holders.length} Parks (${where}), Platz ist aber nur für ${puzzle.parks === 1 ? 'einen' : puzzle.parks}.`
      : `${capitalized(definite(valueNoun(puzzle, value)))} steht mehrfach ${inHouse}: in ${where}.`;
  },
  clue: (rules: readonly string[], clue: Clue, readings: readonly number[]): string =>
    `Die ${clue.value} ${cluePlace(clue.side, clue.index)} ${clueProseOf(rules).finds(readings)}.`,
  marking: (puzzle: Puzzle, marking: RuleMarking, values: readonly number[]): string =>
    proseOf(marking.rule).marking?.broken(marking, values, puzzle) ?? '',
};
