// What a counting clue can still see.
import type { Building, Struck } from '../../data/facts.ts';
import type { Cell, Clue, Mark } from '../../data/puzzle.ts';

/** Why some lots of a strip cannot be seen. */
export interface Unseen {
  parks: Cell[];
  /** Lower than something in front of them. */
  low: Cell[];
  /** If some lie behind the tallest: its furthest place, and whether it is sure to stand there. */
  tallest?: { cell: Cell; isPlaced: boolean };
}

export interface Staircase {
  clue: Clue;
  stairs: Cell[];
  unseen: Unseen;
  /** Heights with no place behind a stair, which they would hide if it were lower. Only those that the result needs. */
  cornered: Mark[];
}

export interface FullView {
  clue: Clue;
  /** All that the clue may see. */
  seen: Building[];
}

export interface Screen extends FullView {
  screen: Cell;
  hidden: Cell[];
  /** The tallest of those is at least this. */
  least: number;
  /** The one that is known to be that tall, if any. */
  peak?: Cell;
}

export interface LowBehind extends FullView {
  screen: Building & { cell: Cell };
  /** The screen's tallest candidate. */
  most: number;
  /** The furthest of the struck cells may hold the tallest instead. */
  mayBeTallest: boolean;
}

export interface BehindTallest extends FullView {
  /** The last building seen before the tallest. */
  screen: Cell;
  /** The heights that it is too low to hide. */
  tall: number[];
}

export interface HiddenHeights {
  clue: Clue;
  /** The most that could be seen. */
  seen: Building[];
  unseen: Unseen;
  /** Taller heights that have no place further back, and those that would be hidden there. */
  absent: number[];
  covered: number[];
}

export interface InOrder {
  clue: Clue;
  /** What can be seen at the front of the strip, and why the other lots there cannot. */
  front: Building[];
  unseen: Unseen;
  /** All the heights that can be seen behind those. */
  heights: number[];
}

/** Whether it is clearer to say what the stairs keep than what they lose. */
export function keepsFew(struck: readonly Struck[]): boolean {
  return struck.length > 1 && struck.every(({ kept }) => kept.length > 0 && kept.length <= 3);
}
