// How a proof by contradiction opens and closes.
import type { Mark, Puzzle } from '../../data/puzzle.ts';
import { aValue } from './grammar.ts';
import { cellName } from './names.ts';

type Symbols = Pick<Puzzle, 'symbols'>;

export function supposition(puzzle: Symbols, assumed: Mark): string {
  return `Angenommen, ${cellName(assumed)} ist ${aValue(puzzle, assumed.value)}.`;
}

export function refutation(puzzle: Symbols, assumed: Mark, left?: number): string {
  const instead = left === undefined ? '' : `, sondern ${aValue(puzzle, left)}`;
  return `Also ist ${cellName(assumed)} k${aValue(puzzle, assumed.value)}${instead}.`;
}
