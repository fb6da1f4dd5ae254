import type { Puzzle } from '../../data/puzzle.ts';
import type { FormatsPart, KitReading, KitRows } from '../../formats/part.ts';
import { mapSection } from '../../formats/sections.ts';
import { writingError } from '../../language/en/errors/writing.ts';
import { links } from './formats/links.ts';

const WORDS = 'parity|odd(?:[ /-]| and )even|even(?:[ /-]| and )odd';
/** By the value in `parity`. */
const MARKS = ['.', 'O', 'E'];

const parityOf = (mark: string): number => Math.max(0, MARKS.indexOf(mark.toUpperCase()));

/** A large Sudoku may have these two among its symbols, but then has other letters too. */
function readKit({ cells, labels }: KitRows): KitReading | undefined {
  const letters = cells.flat().filter((cell) => /^[a-z]$/i.test(cell));
  if (labels || letters.length === 0 || !letters.every(parityOf)) return undefined;
  const parity = cells.map((row) => row.map(parityOf));
  return { rule: { parity }, cells: cells.map((row) => row.map((cell) => (parityOf(cell) ? '-' : cell))) };
}

/** A cell holds a given or a mark. A mark that its given already obeys says nothing more. */
function writeKit({ parity = [] }: Puzzle, givens: string[][]): KitRows {
  const cellOf = (given: string, mark: number): string => {
    if (given === '-' || !mark) return mark ? MARKS[mark] : given;
    if (Number(given) % 2 === mark % 2) return given;
    throw writingError('cannot-hold', { format: 'puzzlekit', lost: [{ key: 'parity' }] });
  };
  return { cells: givens.map((cells, row) => cells.map((given, col) => cellOf(given, parity[row][col]))) };
}

const part: FormatsPart = {
  key: 'parity',
  header: ({ parity }) =>
    Array.isArray(parity) && parity.some((row) => row.some(Boolean)) ? 'odd and even' : undefined,
  phrases: [[new RegExp(`^(?:${WORDS})\\b`), () => ({})]],
  mentions: WORDS,
  section: mapSection(/^[oe._-]$/, {
    name: 'parity',
    example: 'O, E or "."',
    read: (marks) => ({ parity: marks.map((row) => row.map(parityOf)) }),
    write: ({ parity = [] }) => parity.map((row) => row.map((value) => MARKS[value])),
  }),
  puzzlekit: { read: readKit, write: writeKit },
  links,
};

export default part;
