// Game IDs of Towers and Solo, from Simon Tatham's Portable Puzzle Collection: `parameters:description`.

import { PuzzleError } from '../../data/errors.ts';
import type { Puzzle } from '../../data/puzzle.ts';
import { counted, quoted } from '../../language/en/names.ts';
import { clueListOf } from '../../model/clue-order.ts';
import { cannotHold, requireOnly } from '../capacity.ts';
import type { Reading } from '../records.ts';
import { checkedSize, givensOf, puzzleOf } from '../shapes.ts';

export type Game = 'towers' | 'solo';

const LONGEST_SKIP = 26;
const BEFORE_A = 'a'.charCodeAt(0) - 1;

export function gameNamed(name: string): Game {
  const game = name.toLowerCase();
  if (game === 'towers' || game === 'solo') return game;
  throw new PuzzleError(
    `${quoted(name)} is another kind of puzzle: of this collection, Towers and Solo are read`,
  );
}

function readCells(description: string, size: number): number[] {
  const cells: number[] = [];
  const area = size * size;
  for (const [found, number, letter] of description.matchAll(/(\d+)|([a-z])|[^_]/g)) {
    if (number) cells.push(Number(number));
    else if (letter) cells.push(...new Array<number>(letter.charCodeAt(0) - BEFORE_A).fill(0));
    else throw new PuzzleError(`the game ID has ${quoted(found)} among its cells`);
    if (cells.length > area)
      throw new PuzzleError(`the game ID has more than the ${area} cells of a ${size}×${size}`);
  }
  if (cells.length === area) return cells;
  throw new PuzzleError(
    `the game ID has ${counted(cells.length, 'cell')}, but a ${size}×${size} has ${area}: is it cut off?`,
  );
}

function writeCells(puzzle: Puzzle): string {
  let text = '';
  let skip = 0;
  for (const [at, value] of givensOf(puzzle).flat().entries()) {
    if (value === 0) {
      if (skip % LONGEST_SKIP > 0) text = text.slice(0, -1);
      text += String.fromCharCode(BEFORE_A + 1 + (skip++ % LONGEST_SKIP));
    } else {
      text += at > 0 && skip === 0 ? `_${value}` : value;
      skip = 0;
    }
  }
  return text;
}

/** Without `parameters` it is a task string, whose size follows from the number of clues. */
export function readTowers(parameters: string | undefined, description: string): Puzzle {
  if (parameters !== undefined && !/^\d+(d[a-z])?$/.test(parameters)) {
    throw new PuzzleError(`${quoted(parameters)} is not a size and grade of Towers, such as 6 or 6dh`);
  }
  const [clueText, ...cellText] = description.split(',');
  const fields = clueText.split('/');
  if (parameters === undefined && fields.length % 4 !== 0) {
    throw new PuzzleError(`${counted(fields.length, 'clue field')} cannot make four sides of equal length`);
  }
  const size = checkedSize(parameters === undefined ? fields.length / 4 : Number.parseInt(parameters, 10));
  if (fields.length !== 4 * size) {
    throw new PuzzleError(
      `the game ID has ${counted(fields.length, 'clue field')}, but a ${size}×${size} has ${4 * size}`,
    );
  }
  const stray = fields.findIndex((field) => !/^\d*$/.test(field));
  if (stray >= 0) throw new PuzzleError(`clue field ${stray + 1} is ${quoted(fields[stray])}, not a number`);
  return puzzleOf(size, fields.map(Number), cellText.length > 0 ? readCells(cellText.join(','), size) : []);
}

function readSolo(parameters: string, description: string): Puzzle {
  const [, tall, wide = tall, options] = /^(\d{1,9})(?:x(\d{1,9}))?([a-z\d]*)$/.exec(parameters) ?? [];
  if (tall === undefined) throw new PuzzleError(`${quoted(parameters)} is not a size of Solo, such as 3x3`);
  if (options.includes('k')) throw new PuzzleError('killer Sudoku is not supported: its cages would be lost');
  // Solo takes boxes one cell wide to mean a jigsaw.
  if (options.includes('j') || (Number(wide) === 1 && description.includes(','))) {
    throw new PuzzleError('jigsaw Sudoku is not supported: boxes must be rectangles');
  }
  const size = checkedSize(Number(tall) * Number(wide));
  const puzzle = puzzleOf(size, [], readCells(description, size));
  return { ...puzzle, box: [Number(wide), Number(tall)], ...(options.includes('x') && { diagonals: true }) };
}

/** Only Towers has slashes, so an ID tells its own game if no link or save file does. */
export function readGameId(id: string, game?: Game): Reading {
  const [, parameters, mark, description] = /^([^:#]*)([:#]?)(.*)$/s.exec(id.toLowerCase()) ?? [];
  if (mark !== ':') {
    throw new PuzzleError(
      `${quoted(id)} ${mark ? 'is a random seed, which holds' : 'holds'} no puzzle: open it in the game and copy the game ID, which has a colon (Game > Specific, or the link "by game ID")`,
    );
  }
  const format = game ?? (description.includes('/') ? 'towers' : 'solo');
  return { puzzle: (format === 'towers' ? readTowers : readSolo)(parameters, description), format };
}

export function writeTowers(puzzle: Puzzle, format: 'towers' | 'save' = 'towers'): string {
  requireOnly(format, puzzle, ['clues', 'givens']);
  const clues = clueListOf(puzzle, 'tblr').map((clue) => clue || '');
  return `${puzzle.size}:${clues.join('/')}${puzzle.givens ? `,${writeCells(puzzle)}` : ''}`;
}

export function writeSolo(puzzle: Puzzle, format: 'solo' | 'save' = 'solo'): string {
  requireOnly(format, puzzle, ['givens', 'boxes', 'diagonals']);
  if (!puzzle.box) throw cannotHold(format, 'a puzzle without boxes');
  const [width, height] = puzzle.box;
  if (width === 1 || height === 1) throw cannotHold(format, 'boxes that are a single row or column');
  return `${height}x${width}${puzzle.diagonals ? 'x' : ''}:${writeCells(puzzle)}`;
}
