// A sign stands on the edge between its cells, and points at the lower one. Penpa+ has a shape for it; on
// f-puzzles it is text.
import type { Cell, Puzzle } from '../../../data/puzzle.ts';
import type { InLinks } from '../../../formats/part.ts';
import { between, cellsBeside, nameOf, type Point } from '../../../formats/setters/board.ts';
import { asList, asText } from '../../../formats/setters/packing.ts';
import { writtenIn } from '../../../formats/setters/sheet.ts';
import { writingError } from '../../../language/en/errors/writing.ts';

type Sign = [lower: Cell, higher: Cell];

/** The texts that point left, up, right and down, which is the order of Penpa's shapes. The first is written. */
const TEXTS = [
  ['<', '＜'],
  ['∧', '^', '˄'],
  ['>', '＞'],
  ['∨', 'v', '˅'],
];
/** Shapes 1 to 4 are triangles, and the next four are strokes. */
const FIRST_STROKE = 5;
const OVER_LINES = 2;

function directionOf([lower, higher]: Sign): number {
  return (lower.row === higher.row ? 0 : 1) + (lower.row + lower.col < higher.row + higher.col ? 0 : 2);
}

function signAt(size: number, point: Point, direction: number): Sign | undefined {
  const cells = cellsBeside(size, point);
  const both = cells ? [cells, [cells[1], cells[0]] satisfies Sign] : [];
  return both.find((sign) => directionOf(sign) === direction);
}

const directionIn = (text: string): number => TEXTS.findIndex((texts) => texts.includes(text));

/** An edge has room for one sign. */
function signsOf(format: string, { signs = [] }: Puzzle): Sign[] {
  const edges = new Set(signs.map((sign) => nameOf(between(...sign))));
  if (edges.size === new Set(signs.map((sign) => String(sign.map(nameOf)))).size) return signs;
  throw writingError('cannot-hold', { format, lost: [{ key: 'signs' }] });
}

const ruleOf = (signs: Sign[]): Partial<Puzzle> | undefined => (signs.length > 0 ? { signs } : undefined);

export const links: InLinks = {
  penpa: {
    write(puzzle, drawing) {
      for (const sign of signsOf('penpa', puzzle))
        drawing.add(
          'symbol',
          [between(...sign)],
          [FIRST_STROKE + directionOf(sign), 'inequality', OVER_LINES],
        );
    },
    read(drawing) {
      const shapes = drawing.take('symbol', ({ points: [point], value }) => {
        const [style, name] = asList(value);
        return (
          name === 'inequality' && Number(style) <= 8 && signAt(drawing.size, point, (Number(style) - 1) % 4)
        );
      });
      const texts = drawing.take('number', ({ points: [point], value }) =>
        signAt(drawing.size, point, directionIn(asText(asList(value)[0]))),
      );
      return ruleOf([...shapes, ...texts]);
    },
  },
  fpuzzles: {
    write(puzzle, sheet) {
      for (const sign of signsOf('fpuzzles', puzzle)) sheet.addText(sign, TEXTS[directionOf(sign)][0], 0.7);
    },
    read: (sheet) =>
      ruleOf(
        sheet.take('text', (item) => {
          const written = writtenIn(item);
          return written && signAt(sheet.size, written.point, directionIn(written.text));
        }),
      ),
  },
};
