// On both sites a grey circle is odd, and a grey square even.
import { type Cell, emptyGrid, type Puzzle } from '../../../data/puzzle.ts';
import type { InLinks } from '../../../formats/part.ts';
import { cellsOf, isCell } from '../../../formats/setters/board.ts';
import { asList, asText } from '../../../formats/setters/packing.ts';
import { cellId } from '../../../formats/setters/sheet.ts';
import { linkError } from '../../../language/en/errors/links.ts';

/** By the value in `parity`. */
const SHAPES = ['', 'circle', 'square'];
const KEYS = ['', 'odd', 'even'];
/** Penpa's grey, without an outline and with two kinds of one. */
const GREYS: unknown[] = [3, 5, 9];
const BEHIND_LINES = 1;

type Marked = [cell: Cell, value: number];

function marksOf({ size, parity = [] }: Puzzle): Marked[] {
  return cellsOf(size)
    .map((cell): Marked => [cell, parity[cell.row][cell.col]])
    .filter(([, value]) => value);
}

function ruleOf(size: number, marks: readonly Marked[]): Partial<Puzzle> | undefined {
  const parity = emptyGrid(size);
  for (const [{ row, col }, value] of marks) {
    if (parity[row][col] + value === 3)
      throw linkError('link-mark', { mark: 'shape', text: KEYS[value], cell: { row, col } });
    parity[row][col] = value;
  }
  return marks.length > 0 ? { parity } : undefined;
}

export const links: InLinks = {
  explainedBy: /odd|even|parity|gerade|pair|[奇偶]/i,
  penpa: {
    write(puzzle, drawing) {
      for (const [cell, value] of marksOf(puzzle))
        drawing.add('symbol', [cell], [GREYS[0], `${SHAPES[value]}_L`, BEHIND_LINES]);
    },
    read(drawing) {
      const marks = drawing.take('symbol', ({ points: [cell], value }): Marked | false => {
        const [style, name] = asList(value);
        const parity = SHAPES.indexOf(asText(name).replace(/_[LM]$/, ''));
        return parity > 0 && GREYS.includes(style) && isCell(drawing.size, cell) && [cell, parity];
      });
      return ruleOf(drawing.size, marks);
    },
  },
  fpuzzles: {
    write(puzzle, sheet) {
      for (const [cell, value] of marksOf(puzzle)) sheet.add(KEYS[value], { cell: cellId(cell) });
    },
    read(sheet) {
      const marks = [1, 2].flatMap((value) =>
        sheet.take(KEYS[value], ({ cell }): Marked => [sheet.cellNamed(cell), value]),
      );
      return ruleOf(sheet.size, marks);
    },
  },
};
