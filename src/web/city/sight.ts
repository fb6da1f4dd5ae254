// What one clue sees of a city that may still have empty lots, as data and in words.

import { type Cell, type Clue, EMPTY, type Grid, PARK, type Puzzle } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import { cluePlace, counted, listInWords } from '../../language/en/names.ts';
import { clueProseOf } from '../../language/en/rule-names.ts';
import { cellAt, stripCells } from '../../model/geometry.ts';
import { ruleIdsOf } from '../../model/rules.ts';
import { readingsOf, seenLots, stripValues } from '../../model/sight.ts';
import { clueState } from '../../play/judge.ts';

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
  const viewer = `The ${clue.value} ${cluePlace(clue.side, clue.index)}`;
  if (seen.length === 0) return `${viewer} sees no building yet.`;

  const heights = lots.map((lot) => lot.value);
  const sentences = [
    `${viewer} sees ${counted(seen.length, 'building')}${empty ? ' so far' : ''}: ${listInWords(seen)}.`,
  ];
  // Where clues count, the first sentence has said it all.
  const prose = clueProseOf(ruleIdsOf(puzzle));
  if (prose !== clueProseOf([]))
    sentences.push(`${empty ? 'So far it' : 'It'} ${prose.finds(readingsOf(heights, puzzle))}.`);
  if (hidden.length > 0) {
    sentences.push(`The ${listInWords(hidden)} ${hidden.length === 1 ? 'is' : 'are'} hidden.`);
  }
  if (empty > 0) sentences.push(`${counted(empty, 'lot is', 'lots are')} still empty.`);
  else
    sentences.push(
      clueState(puzzle, heights, clue.value) === 'met' ? 'The clue is met.' : 'That breaks the clue.',
    );
  return sentences.join(' ');
}
