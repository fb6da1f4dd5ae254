import type { Finder } from '../../explain/core/finder.ts';
import { ALL_RANKS } from '../../explain/core/notes.ts';
import type { ExplainPart } from '../../explain/core/part.ts';
import type { Site } from '../../explain/core/sites.ts';
import { bitCount } from '../../model/bits.ts';
import { type Board, valueOfRank } from '../../model/board.ts';
import { EVEN, ODD, parityOf } from './model.ts';

/** A house, with one of the two marks. */
interface Marked extends Site {
  isOdd: boolean;
  /** The ranks that suit the mark, and the cells that bear it. */
  ranks: number;
  bearers: number[];
}

function marked(board: Board, houses: readonly Site[]): Marked[] {
  const marks = board.puzzle.parity?.flat() ?? [];
  return [ODD, EVEN].flatMap((mark) => {
    let ranks = 0;
    for (let rank = 0; rank < board.rankCount; rank++)
      if (parityOf(valueOfRank(board, rank)) === mark) ranks |= 1 << rank;
    return houses
      .map((site) => ({
        ...site,
        isOdd: mark === ODD,
        ranks,
        bearers: site.cells.filter((cell) => marks[cell] === mark),
      }))
      .filter(({ bearers }) => bearers.length > 0);
  });
}

const oddAndEven: Finder<Marked> = {
  id: 'odd-and-even',
  isStatic: true,
  sites: ({ board, houses }) => marked(board, houses.slice(0, board.size)),
  find(notes, site) {
    const losses = notes.narrow(site.bearers, () => site.ranks);
    return (
      losses && {
        technique: 'odd-and-even',
        site,
        losses,
        premises: () => [],
        tell: () => ({ reason: { kind: 'oddAndEven', isOdd: site.isOdd }, cells: site.bearers }),
      }
    );
  },
};

/** When as many cells of a house must be odd as it has odd heights, no other is; and so for even. */
const parityCount: Finder<Marked> = {
  id: 'parity-count',
  sites: ({ board, houses }) => marked(board, houses),
  find(notes, site) {
    const { house, cells, ranks, isOdd } = site;
    const bound = cells.filter((cell) => (notes.masks[cell] & ~ranks) === 0);
    if (bound.length !== bitCount(ranks)) return undefined;
    const losses = notes.narrow(cells, (at) => (bound.includes(cells[at]) ? ALL_RANKS : ~ranks));
    return (
      losses && {
        technique: 'parity-count',
        site,
        losses,
        premises: () => bound.map((cell) => ({ cell, ranks: ~ranks })),
        tell: (see) => ({
          reason: { kind: 'parityCount', house: see.houseOf(house), isOdd, cells: see.cellsOf(bound) },
          focus: bound,
        }),
      }
    );
  },
};

export default { finders: [oddAndEven, parityCount] } satisfies ExplainPart;
