// Up to the first hidden building the heights rise, and the one before it is taller than it.
import { ranksAbove } from '../../../explain/core/notes.ts';
import type { FlawFinder } from '../../../explain/line/clue-flaw.ts';
import { bitCount, highestBit, lowestBit } from '../../../model/bits.ts';
import { buildingRanks, rankOf } from '../../../model/board.ts';

const notHiddenFirst: FlawFinder = (board, view, clue) => {
  const rank = rankOf(board, clue);
  const others = buildingRanks(board) & ~(1 << rank);
  const furthest = view.findLastIndex((mask) => (mask >>> rank) & 1);
  // While the heights rise, the last so far is at least `floor` and at most `ceiling`.
  let [floor, ceiling] = [-1, -1];
  for (let at = 0; at <= furthest; at++) {
    if ((view[at] >>> rank) & 1 && ceiling > rank) return undefined;
    const rising = view[at] & others & ranksAbove(floor);
    const mayBePark = (view[at] & ~buildingRanks(board)) !== 0;
    if (at < furthest && !rising && !mayBePark) {
      const isSurelyHidden =
        bitCount(view[at]) === 1 &&
        (view.slice(0, at).some((mask) => lowestBit(mask) > lowestBit(view[at])) ||
          (at > 0 && view[at] === 1));
      return (see, facts, cells) => ({
        kind: 'hiddenTooSoon',
        clue: facts,
        building: { ...see.buildingOf(cells[at], view[at]), cell: see.cellOf(cells[at]) },
        isSurelyHidden,
        mayBeSeen: view.slice(0, at + 1).some((mask) => (mask >>> rank) & 1),
      });
    }
    if (!mayBePark) floor = lowestBit(rising);
    ceiling = Math.max(mayBePark ? ceiling : -1, highestBit(rising));
  }
  return (_, facts) => ({ kind: 'neverHidden', clue: facts, isInFront: furthest === 0 });
};

export default notHiddenFirst;
