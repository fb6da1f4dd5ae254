// How a proof by contradiction opens and closes.
import { type Mark, PARK, type Puzzle } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import { cellName } from './names.ts';

type Symbols = Pick<Puzzle, 'symbols'>;

const height = (puzzle: Symbols, value: number): string =>
  value === PARK ? '公園' : symbolOf(puzzle, value);

export function supposition(puzzle: Symbols, assumed: Mark): string {
  return `${cellName(assumed)}が${height(puzzle, assumed.value)}だと仮定します。`;
}

/** `left` is what the cell then holds, if only one candidate is left. */
export function refutation(puzzle: Symbols, assumed: Mark, left?: number): string {
  const ending = left === undefined ? 'ありません' : `なく、${height(puzzle, left)}に決まります`;
  return `したがって、${cellName(assumed)}は${height(puzzle, assumed.value)}では${ending}。`;
}
