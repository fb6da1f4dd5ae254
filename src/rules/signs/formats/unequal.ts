// Simon Tatham's Unequal: `size:`, then for each cell its given or 0, a letter for each neighbour that is lower
// (up, right, down, left), and a comma. Letters before a number skip cells, as in his other games.
import type { Cell, Puzzle } from '../../../data/puzzle.ts';
import { givensOf, puzzleOf } from '../../../formats/flat.ts';
import { checkedSize } from '../../../formats/limits.ts';
import { type GameFormat, gameFormat, readRuns } from '../../../formats/tatham.ts';
import { errorsOf } from '../../../language/catalogue.ts';
import { readingError } from '../../../language/en/errors/reading.ts';
import UNEQUAL_ERRORS from '../../../language/en/rules/signs/formats.ts';

const unequalError = errorsOf(UNEQUAL_ERRORS);

const STEPS: Record<string, [down: number, right: number]> = { u: [-1, 0], r: [0, 1], d: [1, 0], l: [0, -1] };
const FIELD = /^([a-z]*)(\d+)([urdl]*)$/;
/** Solo's IDs have up to four fields, and the smallest Unequal has nine. */
const FEWEST_FIELDS = 5;

function neighbour({ row, col }: Cell, letter: string): Cell {
  return { row: row + STEPS[letter][0], col: col + STEPS[letter][1] };
}

function read(parameters: string, description: string): Puzzle {
  const [, digits, isAdjacent] = /^(\d+)(a)?(?:d[a-z])?$/.exec(parameters) ?? [];
  if (!digits) throw readingError('id-parameters', { text: parameters, game: 'Unequal', example: '5de' });
  if (isAdjacent) throw unequalError('unequal-adjacent');
  const size = checkedSize(Number(digits));
  const fields = description.split(',').map((text) => {
    const [, skips, given, letters] = FIELD.exec(text) ?? [];
    if (given === undefined) throw readingError('id-stray-mark', { text });
    return { skips, given, letters };
  });
  const givens = readRuns(fields.map(({ skips, given }) => skips + given).join('_'), size);
  const signs: [Cell, Cell][] = [];
  let at = -1;
  for (const { skips, letters } of fields) {
    for (const skip of skips) at += Number.parseInt(skip, 36) - 9;
    const cell = { row: Math.floor(++at / size), col: at % size };
    for (const letter of letters) {
      const lower = neighbour(cell, letter);
      if (Math.min(lower.row, lower.col) < 0 || Math.max(lower.row, lower.col) >= size) {
        throw unequalError('unequal-off-board', { cell });
      }
      signs.push([lower, cell]);
    }
  }
  return { ...puzzleOf(size, [], givens), ...(signs.length > 0 && { signs }) };
}

function write(puzzle: Puzzle): string {
  if (puzzle.size ** 2 < FEWEST_FIELDS) throw unequalError('unequal-too-small');
  const signs = new Set(
    puzzle.signs?.map(([lower, higher]) => [lower.row, lower.col, higher.row, higher.col].join()),
  );
  const fields = givensOf(puzzle).flatMap((givens, row) =>
    givens.map((given, col) => {
      const letters = Object.entries(STEPS).filter(([, [down, right]]) =>
        signs.has([row + down, col + right, row, col].join()),
      );
      return `${given}${letters.map(([letter]) => letter.toUpperCase()).join('')},`;
    }),
  );
  return `${puzzle.size}:${fields.join('')}`;
}

export const unequal: GameFormat<'unequal'> = gameFormat(
  { name: 'unequal', holds: () => ['givens', 'signs'], write },
  {
    title: 'Unequal',
    fits: (description) => !description.includes('/') && description.split(',').length >= FEWEST_FIELDS,
    read,
    sizes: () => [3, 32],
    // It greys a sign out.
    idleMoves: 'F',
  },
);
