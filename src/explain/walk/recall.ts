// The candidates that a reason about a line takes to be gone, where a reader might not think of them.
import type { Recalled } from '../../language/en/reasons/moves.ts';
import { bitCount, hasAtMostOneBit, listBits, lowBits } from '../../model/bits.ts';
import { countsBuildings } from '../../model/board.ts';
import { type Loss, type Notes, singleRanks } from '../core/notes.ts';
import { type Atlas, type Site, stripsOf } from '../core/sites.ts';
import { ranksUsedUp } from '../techniques/singles.ts';
import type { Scene } from '../telling/scene.ts';

/** What the open cells of a line lack, apart from the heights that the line already has. */
export function lackedBy({ board, masks }: Notes, cells: readonly number[]): Loss[] {
  const free =
    lowBits(board.rankCount) & ~ranksUsedUp(board, cells.map((cell) => masks[cell]).filter(hasAtMostOneBit));
  return cells.flatMap((cell) =>
    hasAtMostOneBit(masks[cell]) || !(free & ~masks[cell]) ? [] : { cell, ranks: free & ~masks[cell] },
  );
}

/** What goes without saying in any reason about one clue above 1: the tallest is not in front of it. */
export function obviousAt({ board, lineOf }: Atlas, site: Site): Loss | undefined {
  const line = lineOf[site.house];
  if (!line || board.lines.length === 0 || !countsBuildings(board)) return undefined;
  const strips = stripsOf(board, line);
  const strip =
    'clue' in site
      ? strips.find(({ cells }) => cells[0] === site.cells[0])
      : site === line && strips.length === 1 && strips[0];
  return strip && strip.clue.value > 1
    ? { cell: strip.cells[0], ranks: 1 << (board.rankCount - 1) }
    : undefined;
}

/** Says each thing the shorter way: where a height can go, what a cell can hold, or what it cannot. */
export function recalled(see: Scene, site: Site, told: Int32Array): Recalled | undefined {
  const { masks, board } = see.notes;
  const obvious = obviousAt(see.atlas, site);
  const lacked = lackedBy(see.notes, site.cells)
    .map(({ cell, ranks }) => ({
      cell,
      ranks: ranks & ~told[cell] & ~(cell === obvious?.cell ? obvious.ranks : 0),
    }))
    .filter(({ ranks }) => ranks);
  if (lacked.length === 0) return undefined;
  const placesOf = (rank: number): number[] => see.notes.placesOf(site.cells, 1 << rank);
  const confined = listBits(singleRanks(board)).filter(
    (rank) =>
      placesOf(rank).length > 0 &&
      placesOf(rank).length < lacked.filter(({ ranks }) => (ranks >>> rank) & 1).length,
  );
  const covered = confined.reduce((all, rank) => all | (1 << rank), 0);
  const rest = lacked.flatMap(({ cell, ranks }) =>
    ranks & ~covered ? { cell, ranks: ranks & ~covered } : [],
  );
  const isNarrow = ({ cell, ranks }: Loss): boolean => bitCount(masks[cell]) <= bitCount(ranks);
  return {
    places: confined
      .reverse()
      .map((rank) => ({ value: see.value(rank), cells: see.cellsOf(placesOf(rank)) })),
    held: rest
      .filter(isNarrow)
      .map(({ cell }) => ({ cell: see.cellOf(cell), values: see.values(masks[cell]) })),
    struck: rest
      .filter((loss) => !isNarrow(loss))
      .map(({ cell, ranks }) => ({ cell: see.cellOf(cell), values: see.values(ranks) })),
  };
}
