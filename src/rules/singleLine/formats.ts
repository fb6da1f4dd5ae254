import type { Cell } from '../../data/puzzle.ts';
import { type FormatsPart, type InLinks, switchedBy } from '../../formats/part.ts';
import { cellsOf, isCell } from '../../formats/setters/board.ts';

/** Light grey, as Penpa+ and f-puzzles name it. */
const [PENPA_GREY, FPUZZLES_GREY] = [3, '#E0E0E0'];

const lowerCells = (size: number): Cell[] => cellsOf(size).slice(size);

/** The rows that stay as they are get shaded. Only the rules text can tell that shading means this. */
const links: InLinks = {
  penpa: {
    write({ size }, drawing) {
      for (const cell of lowerCells(size)) drawing.add('surface', [cell], PENPA_GREY);
    },
    read(drawing, { singleLine }) {
      drawing.take(
        'surface',
        ({ points: [cell] }) => singleLine && cell.row > 0 && isCell(drawing.size, cell),
      );
      return undefined;
    },
  },
  fpuzzles: {
    write({ size }, { grid }) {
      for (const { row, col } of lowerCells(size)) grid[row][col].c = FPUZZLES_GREY;
    },
    read({ size, grid }, { singleLine }) {
      for (const { row, col } of singleLine ? lowerCells(size) : []) delete grid[row][col].c;
      return undefined;
    },
  },
};

const part: FormatsPart = { ...switchedBy({ singleLine: true }, 'single line', 'single[ -]?line'), links };

export default part;
