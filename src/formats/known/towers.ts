// Towers: `size:` and the clues in the order top, bottom, left, right; then perhaps a comma and the givens.
import type { Puzzle } from '../../data/puzzle.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { clueListOf } from '../../model/clue-order.ts';
import { puzzleOf } from '../flat.ts';
import { checkedSize } from '../limits.ts';
import { type GameFormat, gameFormat, readRuns, writeRuns } from '../tatham.ts';

/** puzzle-skyscrapers.com has the description alone. */
const TASK = /^(?=.*\d)\d{0,2}(?:\/\d{0,2}){7,}(?:,\w*)?$/;

function readDescription(description: string, stated?: number): Puzzle {
  const [clueText, ...cellText] = description.split(',');
  const fields = clueText.split('/');
  const size = checkedSize(stated ?? Math.ceil(fields.length / 4));
  if (fields.length !== 4 * size)
    throw readingError('id-clue-fields', { count: fields.length, size: stated });
  const stray = fields.findIndex((field) => !/^\d*$/.test(field));
  if (stray >= 0) throw readingError('id-clue', { field: stray + 1, text: fields[stray] });
  return puzzleOf(size, fields.map(Number), cellText.length > 0 ? readRuns(cellText.join(','), size) : []);
}

function read(parameters: string, description: string): Puzzle {
  if (/^\d+(d[a-z])?$/.test(parameters)) return readDescription(description, Number.parseInt(parameters, 10));
  throw readingError('id-parameters', { text: parameters, game: 'Towers', example: '6dh' });
}

function write(puzzle: Puzzle): string {
  const clues = clueListOf(puzzle, 'tblr').map((clue) => clue || '');
  return `${puzzle.size}:${clues.join('/')}${puzzle.givens ? `,${writeRuns(puzzle.givens.flat())}` : ''}`;
}

const ids = gameFormat(
  { name: 'towers', holds: () => ['clues', 'givens'], write },
  // The move D crosses a clue out.
  {
    title: 'Towers',
    fits: (description) => description.includes('/'),
    read,
    sizes: () => [3, 9],
    idleMoves: 'D',
  },
);

export const towers: GameFormat<'towers'> = {
  ...ids,
  inWord: (word, isAlone) =>
    TASK.test(word)
      ? () => ({ puzzle: readDescription(word.toLowerCase()), format: 'towers' })
      : ids.inWord?.(word, isAlone),
};
