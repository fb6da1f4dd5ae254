// A game as text. The first line is a JSON object with the version and the puzzle; each further line is one move:
// `[kind, [row, col, entry, ...notes], ...]`. So a save that is cut off or damaged still gives the moves before.
import * as v from 'valibot';
import { EMPTY, LEVELS, type Level, type Puzzle } from '../data/puzzle.ts';
import { valuesOf } from '../data/values.ts';
import { Random } from '../model/random.ts';
import { normalizePuzzle } from '../model/validate.ts';
import { type Game, isPlayable, MOVE_KINDS, type Move } from './game.ts';

/** Where a puzzle came from and how hard it is, as far as is known. */
export interface Origin {
  /** In the collection. */
  number?: number;
  level?: Level;
  score?: number;
  /** The technique that it was made to practise. */
  technique?: string;
}

export interface Save extends Game, Origin {
  /** How often the player had a hint, an error shown or the solution. Undo does not lower it. */
  assists: number;
  /** In milliseconds since 1970. */
  playedAt: number;
}

export interface TimedGame {
  save: Save;
  seconds: number;
}

/** Neither the steps that set up a practice puzzle nor the solution are the player's work. */
export function hasOwnMoves({ moves, technique }: Save): boolean {
  return moves.some(({ kind }, at) => kind !== 'solution' && !(technique && at === 0 && kind === 'hint'));
}

const VERSION = 1;
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Only the version and the puzzle are vital. Any other field that is damaged takes its default. */
const Header = v.object({
  version: v.literal(VERSION),
  puzzle: v.unknown(),
  number: v.fallback(v.optional(Count), undefined),
  level: v.fallback(v.optional(v.picklist(LEVELS)), undefined),
  score: v.fallback(v.optional(Count), undefined),
  technique: v.fallback(v.optional(v.string()), undefined),
  assists: v.fallback(Count, 0),
  playedAt: v.fallback(Count, 0),
  cursor: v.fallback(Count, Number.MAX_SAFE_INTEGER),
  checkpoints: v.fallback(v.array(Count), []),
  moveCount: v.fallback(Count, 0),
});
const MoveLine = v.tupleWithRest(
  [v.picklist(MOVE_KINDS)],
  v.tupleWithRest([Count, Count, v.number()], v.number()),
);

/** The number in the collection, or else 64 bits drawn from the puzzle itself. */
export function idOf({ puzzle, number }: Pick<Save, 'puzzle' | 'number'>): string {
  if (number) return String(number);
  const random = new Random(JSON.stringify(normalizePuzzle(puzzle)));
  return `p${random.next().toString(36)}-${random.next().toString(36)}`;
}

export function writeSave({ moves, ...header }: Save): string {
  const lines = moves.map(({ kind, changes }) => [
    kind,
    ...changes.map(({ row, col, entry, notes }) => [row, col, entry, ...notes]),
  ]);
  return [{ version: VERSION, ...header, moveCount: moves.length }, ...lines]
    .map((line) => JSON.stringify(line))
    .join('\n');
}

function readMove(puzzle: Puzzle, line: string): Move {
  const [kind, ...cells] = v.parse(MoveLine, JSON.parse(line));
  const values = valuesOf(puzzle);
  const changes = cells.map(([row, col, entry, ...notes]) => {
    const onBoard = row < puzzle.size && col < puzzle.size && isPlayable(puzzle, { row, col });
    const held = entry === EMPTY ? notes : [entry, ...notes];
    if (!onBoard || !held.every((value) => values.includes(value))) throw new RangeError('not on this board');
    return { row, col, entry, notes };
  });
  return { kind, changes };
}

function readableMoves(puzzle: Puzzle, lines: string[]): Move[] {
  const moves: Move[] = [];
  try {
    for (const line of lines) moves.push(readMove(puzzle, line));
  } catch {
    // What follows a damaged move may depend on it.
  }
  return moves;
}

/** As much of the game as can be read, and whether that is all of it. Undefined if not even the puzzle can. */
export function readSave(text: string): { save: Save; intact: boolean } | undefined {
  const [first, ...lines] = text.trim().split('\n');
  try {
    const { version: _, moveCount, ...header } = v.parse(Header, JSON.parse(first));
    const puzzle = normalizePuzzle(header.puzzle);
    const moves = readableMoves(puzzle, lines);
    const cursor = Math.min(header.cursor, moves.length);
    const checkpoints = header.checkpoints.filter((at) => at <= moves.length);
    const intact = moves.length >= Math.max(moveCount, lines.length);
    return { save: { ...header, puzzle, moves, cursor, checkpoints }, intact };
  } catch {
    return undefined;
  }
}
