// What makes an easy puzzle slow is how few moves are open at a time. This plays it as a person would, taking
// whichever single catches the eye, and adds up the cells looked through for each one found.

import { hasAtMostOneBit, lowestBit } from '../../model/bits.ts';
import type { Board } from '../../model/board.ts';
import { Random } from '../../model/random.ts';
import { copiesOf, type Loss, singleRanks } from '../core/notes.ts';

/**
 * How readily a single is seen. The eye takes in a box at once and has to travel along a line; a cell's last
 * candidate shows only to someone who counts off all the others.
 */
const VISIBILITY = { inArea: 1, inLine: 0.25, inCell: 0.1 } as const;
const LINES: readonly string[] = ['row', 'column', 'diagonal'];
/** A search ends even where no single is open, when the player turns to something harder. */
const VISIBILITY_OF_NONE = 0.5;
/** The mean of this many plays hardly depends on their luck. */
const PLAYS = 12;

class Play {
  private readonly board: Board;
  private readonly masks: Int32Array;
  private readonly isOpen: Uint8Array;
  private openCells: number;
  /** For each cell, how readily its single is seen, and that single. */
  private readonly visibility: Float64Array;
  private readonly answers: Int32Array;

  constructor(board: Board) {
    this.board = board;
    this.masks = Int32Array.from(board.candidates);
    this.openCells = this.masks.length;
    this.isOpen = new Uint8Array(this.openCells).fill(1);
    this.visibility = new Float64Array(this.openCells);
    this.answers = new Int32Array(this.openCells);
    for (const [cell, mask] of board.candidates.entries()) if (hasAtMostOneBit(mask)) this.fill(cell, mask);
  }

  /** Whenever no single is open, it takes the next of the `deductions`. It ends with them, or with the grid. */
  search(deductions: readonly (readonly Loss[])[], random: Random): number {
    let effort = 0;
    for (let next = 0, isStuck = false; this.openCells > 0; ) {
      const total = this.survey();
      if (!isStuck) effort += this.openCells / (total + VISIBILITY_OF_NONE);
      isStuck = total === 0;
      if (!isStuck) this.fillOneOf(total * (random.next() / 2 ** 32));
      else if (next === deductions.length) break;
      else for (const { cell, ranks } of deductions[next++]) this.masks[cell] &= ~ranks;
    }
    return effort;
  }

  /** Notes the open singles, and returns their summed visibility. */
  private survey(): number {
    const { board, masks, isOpen, visibility, answers } = this;
    const { houses } = board.geometry;
    const counted = singleRanks(board);
    let total = 0;
    const note = (cell: number, answer: number, weight: number): void => {
      answers[cell] = answer;
      visibility[cell] += weight;
      total += weight;
    };
    visibility.fill(0);
    for (let cell = 0; cell < masks.length; cell++)
      if (isOpen[cell] && hasAtMostOneBit(masks[cell])) note(cell, masks[cell], VISIBILITY.inCell);
    for (let house = 0; house < houses.length; house++) {
      const { cells, kind } = houses[house];
      const weight = LINES.includes(kind) ? VISIBILITY.inLine : VISIBILITY.inArea;
      let once = 0;
      let twice = 0;
      for (let at = 0; at < cells.length; at++) {
        twice |= once & masks[cells[at]];
        once |= masks[cells[at]];
      }
      for (let at = 0; at < cells.length; at++) {
        const lone = masks[cells[at]] & counted & ~twice;
        if (lone && isOpen[cells[at]]) note(cells[at], lone, weight);
      }
    }
    return total;
  }

  /** The single that `point` falls on, when all are laid end to end. */
  private fillOneOf(point: number): void {
    const { visibility } = this;
    let chosen = 0;
    for (let cell = 0, left = point; cell < visibility.length && left >= 0; left -= visibility[cell++])
      if (visibility[cell] > 0) chosen = cell;
    this.fill(chosen, this.answers[chosen]);
  }

  private fill(cell: number, answer: number): void {
    const { board, masks } = this;
    const copies = copiesOf(board, lowestBit(answer));
    masks[cell] = answer;
    this.isOpen[cell] = 0;
    this.openCells--;
    for (const house of board.geometry.housesOfCell[cell]) {
      const { cells } = board.geometry.houses[house];
      if (copies > 1 && cells.filter((other) => masks[other] === answer).length < copies) continue;
      for (const other of cells) if (masks[other] !== answer) masks[other] &= ~answer;
    }
  }
}

/** The effort of finding the singles of a puzzle, given what its other `deductions` remove, in order. */
export function searchEffort(board: Board, deductions: readonly (readonly Loss[])[]): number {
  const random = new Random('scarcity');
  let total = 0;
  for (let play = 0; play < PLAYS; play++) total += new Play(board).search(deductions, random);
  return total / PLAYS;
}
