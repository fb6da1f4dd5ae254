import { relabelled } from '../../data/areas.ts';
import type { Marking } from '../../data/marking.ts';
import { type Cell, emptyGrid, listGivens, type Puzzle } from '../../data/puzzle.ts';
import { solverWords } from '../../language/areas/app/solver.ts';
import { local } from '../../web/language.ts';
import type { Pieces, WebPart } from '../../web/solver/state/part.ts';
import { pieceAt, withValueAt } from '../../web/solver/state/pieces.ts';

/** Each cell is a piece. A puzzle's labels may be any numbers; here they count from 1, as 0 is not painted yet. */
function list({ size, regions = [] }: Puzzle): Marking[] {
  const givens = relabelled(regions);
  return listGivens({ size, givens }).map(({ row, col, value }) => ({ cells: [{ row, col }], value }));
}

function write(pieces: readonly Marking[], size: number): Partial<Puzzle> {
  const regions = emptyGrid(size);
  for (const { cells, value } of pieces) regions[cells[0].row][cells[0].col] = value;
  return { regions };
}

function painted(pieces: Pieces, from: Cell, to: Cell): Pieces {
  let unused = 1;
  while (pieces.some(({ value }) => value === unused)) unused++;
  const label = pieceAt(pieces, from)?.value ?? unused;
  return withValueAt(withValueAt(pieces, from, label), to, label);
}

/** Once these are mended, the model's validation tells of a region that is not connected. */
function faultsOf(pieces: Pieces, size: number): string[] {
  const words = local(solverWords).rules.regions;
  const unpainted = size * size - pieces.length;
  const labels = [...new Set(pieces.map(({ value = 0 }) => value))].sort((a, b) => a - b);
  const texts = labels.flatMap((label) => {
    const { length } = pieces.filter(({ value }) => value === label);
    return length === size ? [] : words.wrongSize(label, length, size);
  });
  if (unpainted > 0) texts.unshift(words.unpainted(unpainted));
  return texts;
}

const part: WebPart = {
  tool: {
    markings: { list, write },
    faultsOf,
    isTinted: true,
    drag: painted,
    number: { range: ({ size }) => [1, size], movesOn: true, type: withValueAt },
  },
};

export default part;
