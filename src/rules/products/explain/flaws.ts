// The buildings seen are one of the clue's few factorizations, so a player lists those and holds each to the line.
import type { FlawFinder } from '../../../explain/line/clue-flaw.ts';
import type { View } from '../../../explain/line/view.ts';
import { hasAtMostOneBit, highestBit, listBits } from '../../../model/bits.ts';
import { type Board, buildingRanks, rankOf, valueOfRank } from '../../../model/board.ts';
import { factorizations } from '../model/factors.ts';

/** With more ways than this, listing them is no help to a reader. */
const MOST_WAYS = 4;

/** Leaving out a 1 in front, which changes no product. */
function fewWays(clue: number, tallest: number): number[][] | undefined {
  const ways: number[][] = [];
  for (const way of factorizations(clue, tallest, 1)) if (ways.push(way) > MOST_WAYS) return undefined;
  return ways;
}

/** The positions of the lots whose building is seen, whichever it is. */
function surelySeen(board: Board, view: View): number[] {
  let ceiling = -1;
  return [...view.keys()].filter((at) => {
    const isSeen = (view[at] & ~buildingRanks(board)) === 0 && listBits(view[at])[0] >= ceiling;
    ceiling = Math.max(ceiling, highestBit(view[at]));
    return isSeen;
  });
}

const wrongFactors: FlawFinder = (board, view, clue) => {
  const ways = fewWays(clue, board.size - board.parks);
  if (!ways?.length) return undefined;
  const heightsAt = (at: number): number[] => listBits(view[at]).map((rank) => valueOfRank(board, rank));
  const stray = surelySeen(board, view).find((at) =>
    heightsAt(at).every((height) => height > 1 && ways.every((way) => !way.includes(height))),
  );
  if (stray !== undefined) {
    return (see, facts, cells) => ({
      kind: 'strayFactor',
      clue: facts,
      ways,
      cell: see.cellOf(cells[stray]),
    });
  }
  // A height that every way has must be seen, so it stands before anything taller.
  for (const needed of ways[0].filter((height) => ways.every((way) => way.includes(height)))) {
    const rank = rankOf(board, needed);
    const nearest = view.findIndex((mask) => (mask >>> rank) & 1);
    const screen = view.findIndex((mask) => listBits(mask)[0] > rank);
    if (nearest < 0 || screen < 0 || screen > nearest) continue;
    return (see, facts, cells) => ({
      kind: 'hiddenFactor',
      clue: facts,
      ways,
      cell: see.cellOf(cells[screen]),
      needed,
    });
  }
  const [first] = heightsAt(0);
  if (hasAtMostOneBit(view[0]) && first > 1 && ways.every((way) => way[0] !== first)) {
    return (_, facts) => ({ kind: 'wrongFirstFactor', clue: facts, ways, first });
  }
  return undefined;
};

export default wrongFactors;
