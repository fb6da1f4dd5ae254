// How a proof by contradiction opens and closes. Every front end tells it in these words.
import { type Mark, PARK, type Puzzle } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import { cellName } from './names.ts';

type Symbols = Pick<Puzzle, 'symbols'>;

const height = (puzzle: Symbols, value: number): string =>
  value === PARK ? 'a park' : symbolOf(puzzle, value);

export function supposition(puzzle: Symbols, assumed: Mark): string {
  return `Suppose ${cellName(assumed)} is ${height(puzzle, assumed.value)}.`;
}

/** `left` is what the cell then holds, if only one candidate is left. */
export function refutation(puzzle: Symbols, assumed: Mark, left?: number): string {
  const leaving = left === undefined ? '' : `, which leaves ${height(puzzle, left)}`;
  return `So ${cellName(assumed)} is not ${height(puzzle, assumed.value)}${leaving}.`;
}
