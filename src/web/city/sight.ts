// What one clue sees of a city that may still have empty lots, as data and in words.

import { type Cell, type Clue, EMPTY, type Grid, PARK, type Puzzle } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import { cityWords } from '../../language/areas/app/city.ts';
import { cellAt, stripCells } from '../../model/geometry.ts';
import { RULES, ruleIdsOf } from '../../model/rules.ts';
import { readingsOf, seenLots, stripValues } from '../../model/sight.ts';
import { clueState } from '../../play/judge.ts';
import { local, paragraph } from '../language.ts';

export type Viewpoint = Pick<Clue, 'side' | 'index'>;

export interface SightLot extends Cell {
  value: number;
  state: 'seen' | 'hidden' | 'park' | 'empty';
}

export interface Sight {
  clue: Clue;
  /** Nearest to the clue first. */
  lots: SightLot[];
}

export function isSamePlace(clue: Viewpoint, other: Viewpoint | undefined): boolean {
  return clue.side === other?.side && clue.index === other.index;
}

/** The player's grid with the givens standing in it. */
export function cityGrid(puzzle: Puzzle, grid: Grid): Grid {
  return grid.map((values, row) => values.map((value, col) => puzzle.givens?.[row][col] || value));
}

export function sightOf(grid: Grid, clue: Clue): Sight {
  const values = stripValues(grid, clue.side, clue.index);
  const seen = seenLots(values);
  const lots = stripCells(grid.length, clue.side, clue.index).map((cell, at): SightLot => {
    const value = values[at];
    const unseen = value === PARK ? 'park' : value === EMPTY ? 'empty' : 'hidden';
    return { ...cellAt(grid.length, cell), value, state: seen[at] ? 'seen' : unseen };
  });
  return { clue, lots };
}

export function describeSight(puzzle: Puzzle, { clue, lots }: Sight): string {
  const named = (state: SightLot['state']): string[] =>
    lots.filter((lot) => lot.state === state).map((lot) => symbolOf(puzzle, lot.value));
  const [seen, hidden, empty] = [named('seen'), named('hidden'), named('empty').length];
  const words = local(cityWords);
  if (seen.length === 0) return words.seesNothing(clue);
  const heights = lots.map((lot) => lot.value);
  const rules = ruleIdsOf(puzzle);
  const isWhole = empty === 0;
  const isMet = isWhole && clueState(puzzle, heights, clue.value) === 'met';
  return paragraph(
    words.sees(clue, seen, isWhole),
    // Where clues count, the first sentence has said it all.
    RULES.some(({ id, clues }) => clues && rules.includes(id)) &&
      words.finds(rules, readingsOf(heights, puzzle), isWhole),
    hidden.length > 0 && words.hides(hidden),
    isWhole ? (isMet ? words.isMet : words.isBroken) : words.stillEmpty(empty),
  );
}
