// A guess at how many solutions a board has, good to a power of ten or two. It only ever chooses a method.
import { bitCount } from '../../model/bits.ts';
import type { Board } from '../../model/board.ts';

/** By size, up to 8. */
export const LATIN_SQUARES: readonly number[] = [1, 1, 2, 12, 576, 161_280, 8.1e8, 6.1e13, 1.1e20];

/** By total, the share of a line's fillings that show it. The k-th tallest building is seen in one of k. */
function sharesOfTotals({ weights }: Board): number[] {
  let shares = [1];
  for (const [taller, weight] of weights.toReversed().entries()) {
    const next = new Array<number>(shares.length + weight).fill(0);
    for (const [total, share] of shares.entries()) {
      next[total + weight] += share / (taller + 1);
      next[total] += (share * taller) / (taller + 1);
    }
    shares = next;
  }
  return shares;
}

/** Takes each clue and cell to be independent of the others, and ignores other houses and constraints. */
export function estimateSolutions(board: Board): number {
  const { size, parks, rankCount, lines, candidates } = board;
  const shares = sharesOfTotals(board);
  let solutions = LATIN_SQUARES[size] / LATIN_SQUARES[parks];
  for (const { front, back } of lines) solutions *= (front ? shares[front] : 1) * (back ? shares[back] : 1);
  for (const mask of candidates) solutions *= bitCount(mask) / rankCount;
  return solutions;
}
