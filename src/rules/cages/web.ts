import { inReadingOrder } from '../../data/marking.ts';
import { type Cell, tallestHeight } from '../../data/puzzle.ts';
import { solverWords } from '../../language/areas/app/solver.ts';
import { isSameCell } from '../../web/board/places.ts';
import { local } from '../../web/language.ts';
import type { Piece, Pieces, WebPart } from '../../web/solver/state/part.ts';
import { pieceAt, withoutPiecesAt } from '../../web/solver/state/pieces.ts';

/** Puts a changed cage where the cell's own was, or adds it. */
function withCageAt(cages: Pieces, cell: Cell, change: (cage: Piece) => Piece): Pieces {
  const cage = pieceAt(cages, cell);
  return cage
    ? cages.map((other) => (other === cage ? change(cage) : other))
    : [...cages, change({ cells: [cell] })];
}

function extended(cages: Pieces, from: Cell, to: Cell): Pieces {
  const own = pieceAt(cages, from);
  if (own && own === pieceAt(cages, to)) return cages;
  const others = cages
    .map((cage) => ({ ...cage, cells: cage.cells.filter((cell) => !isSameCell(cell, to)) }))
    .filter(({ cells }) => cells.length > 0);
  return withCageAt(others, from, (cage) => ({ ...cage, cells: [...cage.cells, to].sort(inReadingOrder) }));
}

function faultsOf(cages: Pieces): string[] {
  const open = cages.filter(({ value }) => value === undefined).map(({ cells }) => cells[0]);
  return open.length > 0 ? [local(solverWords).rules.cages.withoutSum(open)] : [];
}

const part: WebPart = {
  tool: {
    faultsOf,
    drag: extended,
    number: {
      // Parks add up to 0.
      range: (puzzle) => [puzzle.parks ? 0 : 1, (tallestHeight(puzzle) * (tallestHeight(puzzle) + 1)) / 2],
      type: (cages, cell, value) => withCageAt(cages, cell, ({ cells }) => ({ cells, value })),
    },
    erase: (cages, cell) =>
      pieceAt(cages, cell)?.value === undefined
        ? withoutPiecesAt(cages, cell)
        : withCageAt(cages, cell, ({ cells }) => ({ cells })),
  },
};

export default part;
