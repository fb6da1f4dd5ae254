// Each cell and each place of a clue is a slot, with the things that may stand in it.
import type { BoxShape } from '../../data/box-shapes.ts';
import { emptyGrid, type Grid, type Puzzle, SIDES } from '../../data/puzzle.ts';
import { range } from '../numbers.ts';
import type { Place } from '../types.ts';
import { digitOf, type Glyph } from './glyph.ts';
import type { Ring } from './ring.ts';

export interface Option {
  /** 0 is nothing. */
  value: number;
  isAnswer: boolean;
  chance: number;
}

export interface Slot {
  place: Place;
  /** The likeliest first. */
  options: Option[];
  /** What looks likeliest is too large for this grid. */
  isOutOfRange: boolean;
  isWritten: boolean;
}

function slotOf(place: Place, glyph: Glyph, size: number, answerOdds?: number): Slot {
  const asAnswer = answerOdds === undefined ? 0 : 1 / (1 + Math.exp(-answerOdds));
  const options = range(size + 1).flatMap((value) => {
    const chance = glyph.chances[value];
    if (value === 0) return [{ value, isAnswer: false, chance: chance + 1e-6 }];
    return [
      { value, isAnswer: false, chance: chance * (1 - asAnswer) },
      { value, isAnswer: true, chance: chance * asAnswer },
    ];
  });
  options.sort((a, b) => b.chance - a.chance);
  return { place, options, isOutOfRange: digitOf(glyph) > size, isWritten: glyph.writtenOdds > -1 };
}

export function slotsOf(
  size: number,
  cells: readonly Glyph[],
  answerOdds: readonly number[],
  ring: Ring,
): Slot[] {
  return [
    ...cells.map((glyph, at) =>
      slotOf({ row: Math.floor(at / size), col: at % size }, glyph, size, answerOdds[at]),
    ),
    ...SIDES.flatMap((side) => ring[side].map((glyph, index) => slotOf({ side, index }, glyph, size))),
  ];
}

/** What the option adds to the puzzle itself. */
export function printedValue({ value, isAnswer }: Option): number {
  return isAnswer ? 0 : value;
}

/** The puzzle and the answers, with one option picked for each slot. */
export function filledIn(
  size: number,
  box: BoxShape | undefined,
  slots: readonly Slot[],
  picks: readonly Option[],
): { puzzle: Puzzle; entries: Grid | undefined } {
  const puzzle: Puzzle = box ? { size, box } : { size };
  let entries: Grid | undefined;
  for (const [at, { place }] of slots.entries()) {
    const { value, isAnswer } = picks[at];
    if (value === 0) continue;
    if ('side' in place) {
      const clues = puzzle[place.side] ?? new Array<number>(size).fill(0);
      puzzle[place.side] = clues.with(place.index, value);
    } else if (isAnswer) {
      entries ??= emptyGrid(size);
      entries[place.row][place.col] = value;
    } else {
      puzzle.givens ??= emptyGrid(size);
      puzzle.givens[place.row][place.col] = value;
    }
  }
  return { puzzle, entries };
}
