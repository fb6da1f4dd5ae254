// How a proof by contradiction opens and closes.
import { type Mark, PARK, type Puzzle } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import { cellName } from './names.ts';

type Symbols = Pick<Puzzle, 'symbols'>;

export function supposition(puzzle: Symbols, assumed: Mark): string {
  return `Supposons que ${cellName(assumed)} contienne un ${assumed.value === PARK ? 'parc' : symbolOf(puzzle, assumed.value)}.`;
}

/** `left` is what the cell then holds, if only one candidate is left. */
export function refutation(puzzle: Symbols, assumed: Mark, left?: number): string {
  const denial =
    assumed.value === PARK ? 'n’est pas un parc' : `ne vaut pas ${symbolOf(puzzle, assumed.value)}`;
  const leaving =
    left === undefined ? '' : ` : il reste ${left === PARK ? 'un parc' : `le ${symbolOf(puzzle, left)}`}`;
  return `Donc ${cellName(assumed)} ${denial}${leaving}.`;
}
