// The candidates that a reason about a line takes to be gone, where a reader might not think of them.
import type { Recalled } from '../../language/facts/moves.ts';
import { bitCount, hasAtMostOneBit, listBits, lowBits } from '../../model/bits.ts';
import { countsBuildings } from '../../model/board.ts';
import { ALL_RANKS, type Loss, Notes, singleRanks } from '../core/notes.ts';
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

/** Up to so many, it is clearer to say what a cell can hold, or where a height can go, than what they cannot. */
const FEW_CANDIDATES = 3;
const FEW_PLACES = 2;

interface Reminder {
  facts: Recalled;
  /** What it says to be gone. This may be more than the reason needs. */
  gone: Loss[];
}

/** What a reason told on `masks` takes for granted, as the reader's own notes have it. Nothing, if all was just `told`. */
export function reminderOf(
  see: Scene,
  site: Site,
  masks: Int32Array,
  told: Int32Array,
): Reminder | undefined {
  const { notes, board } = see;
  const obvious = obviousAt(see.atlas, site);
  const lacked = lackedBy(new Notes(board, masks), site.cells)
    .map(({ cell, ranks }) => ({ cell, ranks: ranks & ~(cell === obvious?.cell ? obvious.ranks : 0) }))
    .filter(({ ranks }) => ranks);
  if (lacked.every(({ cell, ranks }) => (ranks & ~told[cell]) === 0)) return undefined;
  const placesOf = (rank: number): number[] => notes.placesOf(site.cells, 1 << rank);
  const lacking = (rank: number): number => lacked.filter(({ ranks }) => (ranks >>> rank) & 1).length;
  const confined = listBits(singleRanks(board)).filter((rank) => {
    const places = placesOf(rank).length;
    return (
      lacking(rank) > (rank === board.rankCount - 1 ? 0 : 1) &&
      places > 0 &&
      places <= Math.max(FEW_PLACES, lacking(rank) - 1)
    );
  });
  const covered = confined.reduce((all, rank) => all | (1 << rank), 0);
  const rest = lacked.flatMap(({ cell, ranks }) =>
    ranks & ~covered ? { cell, ranks: ranks & ~covered } : [],
  );
  const isNarrow = ({ cell, ranks }: Loss): boolean =>
    notes.masks[cell] !== 0 && bitCount(notes.masks[cell]) <= Math.max(FEW_CANDIDATES, bitCount(ranks));
  const narrow = rest.filter(isNarrow).map(({ cell }) => cell);
  return {
    facts: {
      places: confined
        .reverse()
        .map((rank) => ({ value: see.value(rank), cells: see.cellsOf(placesOf(rank)) })),
      held: narrow.map((cell) => ({ cell: see.cellOf(cell), values: see.values(notes.masks[cell]) })),
      struck: see.struck(rest.filter((loss) => !isNarrow(loss))),
    },
    gone: site.cells.map((cell) => ({
      cell,
      ranks: ~notes.masks[cell] & (narrow.includes(cell) ? ALL_RANKS : covered),
    })),
  };
}
