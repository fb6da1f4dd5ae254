// The candidates that a reason about a line takes to be gone, where a reader might not think of them.
import type { Recalled } from '../../language/en/reasons/moves.ts';
import { bitCount, hasAtMostOneBit, listBits, lowBits } from '../../model/bits.ts';
import { type Loss, type Notes, singleRanks } from '../core/notes.ts';
import type { Scene } from '../telling/scene.ts';

/** What the open cells of a line lack, apart from the heights that the line already has. */
export function lackedBy({ board, masks }: Notes, cells: readonly number[]): Loss[] {
  const held = cells.reduce((all, cell) => all | (hasAtMostOneBit(masks[cell]) ? masks[cell] : 0), 0);
  const parks = cells.filter((cell) => masks[cell] === 1).length;
  const free = lowBits(board.rankCount) & ~(parks < board.parks ? held & ~1 : held);
  return cells.flatMap((cell) =>
    hasAtMostOneBit(masks[cell]) || !(free & ~masks[cell]) ? [] : { cell, ranks: free & ~masks[cell] },
  );
}

/** Says each thing the shorter way: where a height can go, what a cell can hold, or what it cannot. */
export function recalled(see: Scene, house: number, lacked: readonly Loss[]): Recalled {
  const { masks, board } = see.notes;
  const { cells } = see.atlas.houses[house];
  const confined = listBits(singleRanks(board)).filter((rank) => {
    const places = see.notes.placesOf(cells, 1 << rank).length;
    return places > 0 && places < lacked.filter(({ ranks }) => (ranks >>> rank) & 1).length;
  });
  const covered = confined.reduce((all, rank) => all | (1 << rank), 0);
  const rest = lacked.flatMap(({ cell, ranks }) =>
    ranks & ~covered ? { cell, ranks: ranks & ~covered } : [],
  );
  const isNarrow = ({ cell, ranks }: Loss): boolean => bitCount(masks[cell]) <= bitCount(ranks);
  return {
    house: see.houseOf(house),
    places: confined
      .reverse()
      .map((rank) => ({ value: see.value(rank), cells: see.cellsOf(see.notes.placesOf(cells, 1 << rank)) })),
    held: rest
      .filter(isNarrow)
      .map(({ cell }) => ({ cell: see.cellOf(cell), values: see.values(masks[cell]) })),
    struck: rest
      .filter((loss) => !isNarrow(loss))
      .map(({ cell, ranks }) => ({ cell: see.cellOf(cell), values: see.values(ranks) })),
  };
}
