import type { Puzzle } from '../../src/data/puzzle.ts';
import { cluesOf } from '../../src/model/sight.ts';
import { type Game, type Move, newGame, type Position, play, positionOf } from '../../src/play/game.ts';

export const SOLUTION = [
  [1, 2, 3, 4],
  [2, 3, 4, 1],
  [3, 4, 1, 2],
  [4, 1, 2, 3],
];
export const PUZZLE: Puzzle = { size: 4, ...cluesOf(SOLUTION) };
export const CLASSIC = { classic: true, tidy: false };
export const KEYPAD = { classic: false, tidy: true };

export const at = (row: number, col: number, value: number) => ({ row, col, value });

export function played(start: Puzzle | Game, ...moves: ((position: Position) => Move)[]): Game {
  return moves.reduce(
    (game, build) => play(game, build(positionOf(game))),
    'moves' in start ? start : newGame(start),
  );
}
