// What a sum rules out before a single cell is filled.
import { ALL_RANKS, ranksAbove } from '../../explain/core/notes.ts';
import type { ExplainPart } from '../../explain/core/part.ts';
import { type CluePattern, clueFinder } from '../../explain/techniques/clue-pattern.ts';
import { listBits, lowestBit } from '../../model/bits.ts';
import { type Board, buildingRanks, valueOfRank } from '../../model/board.ts';

function sumOf(board: Board, ranks: number): number {
  return listBits(ranks).reduce((sum, rank) => sum + valueOfRank(board, rank), 0);
}

/** Whether some of the heights `low` to `high`, each at most once, add up to `sum`. */
function isSumOfSome(sum: number, low: number, high: number): boolean {
  for (let count = 0; count <= high - low + 1; count++) {
    const steps = (count * (count - 1)) / 2;
    if (sum >= count * low + steps && sum <= count * high - steps) return true;
  }
  return sum === 0;
}

function frontsOfSum(board: Board, clue: number): number {
  const tallest = valueOfRank(board, board.rankCount - 1);
  let fronts = board.parks > 0 ? 1 : 0;
  for (let rest = buildingRanks(board); rest !== 0; rest &= rest - 1) {
    const height = valueOfRank(board, lowestBit(rest));
    const fits =
      height === tallest ? clue === tallest : isSumOfSome(clue - tallest - height, height + 1, tallest - 1);
    if (fits) fronts |= rest & -rest;
  }
  return fronts;
}

const sumFront: CluePattern = {
  id: 'sum-front',
  fits: () => true,
  keeps: (at, _, board, { clue }) => (at === 0 ? frontsOfSum(board, clue.value) : ALL_RANKS),
  tell: ({ clue }) => ({ kind: 'sumFront', clue }),
};

/** The best view with `rank` at `at`: the tallest lower buildings in front of it, and all taller ones. */
function bestView(board: Board, at: number, rank: number): number {
  return buildingRanks(board) & ranksAbove(rank - at - 1);
}

const sumBound: CluePattern = {
  id: 'sum-bound',
  fits: () => true,
  keeps: (at, top, board, { clue }) => {
    let rank = top;
    while (rank >= 0 && sumOf(board, bestView(board, at, rank)) < clue.value) rank--;
    return ~ranksAbove(rank);
  },
  tell: ({ clue }, see, { cells }, losses) => ({
    kind: 'sumBound',
    clue,
    views: losses.map(({ cell, ranks }) =>
      see.values(bestView(see.board, cells.indexOf(cell), lowestBit(ranks))),
    ),
  }),
};

export default { finders: [sumFront, sumBound].map(clueFinder) } satisfies ExplainPart;
