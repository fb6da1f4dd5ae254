// What makes an easy puzzle slow is how few moves are open at a time. This plays it as a person would, taking
// whichever single catches the eye, and adds up the cells looked through for each one found.

import { bitCount, hasAtMostOneBit, lowestBit } from '../../model/bits.ts';
import type { Board } from '../../model/board.ts';
import { Random } from '../../model/random.ts';
import { ALL_RANKS, copiesOf, type Loss, singleRanks } from '../core/notes.ts';
import { isBlock } from '../core/sites.ts';

/**
 * How readily a single is seen. The eye takes in a box at once and has to travel along a line; a cell's last
 * candidate shows only to someone who counts off all the others. They are whole numbers, so that sums stay exact.
 */
const VISIBILITY = { inBlock: 20, inLine: 5, inCell: 2 } as const;
/** A search ends even where no single is open, when the player turns to something harder. */
const VISIBILITY_OF_NONE = 10;
/** The mean of this many plays hardly depends on their luck. Without blocks there is far less to choose from. */
const PLAYS = { withBlocks: 12, without: 3 } as const;

class Play {
  private readonly board: Board;
  private readonly visibilityIn: readonly number[];
  /** The candidates of the open cells; a filled cell has none. */
  private readonly masks: Int32Array;
  private openCells: number;
  /** For each house: the ranks with one place left, whether that is out of date, and the parks filled in. */
  private readonly lone: Int32Array;
  private readonly isStale: Uint8Array;
  private readonly parks: Uint8Array;

  constructor(board: Board, visibilityIn: readonly number[]) {
    this.board = board;
    this.visibilityIn = visibilityIn;
    this.masks = new Int32Array(board.candidates);
    this.openCells = this.masks.length;
    this.lone = new Int32Array(visibilityIn.length);
    this.isStale = new Uint8Array(visibilityIn.length).fill(1);
    this.parks = new Uint8Array(visibilityIn.length);
    for (const [cell, mask] of board.candidates.entries()) if (hasAtMostOneBit(mask)) this.fill(cell, mask);
  }

  /** Whenever no single is open, it takes the next of the `losses`. It ends with them, or with the grid. */
  search(losses: readonly (readonly Loss[])[], random: Random): number {
    let effort = 0;
    for (let next = 0; this.openCells > 0; ) {
      let total = this.survey();
      effort += (VISIBILITY.inBlock * this.openCells) / (total + VISIBILITY_OF_NONE);
      if (total === 0) {
        while (total === 0 && next < losses.length) if (this.apply(losses[next++])) total = this.survey();
        if (total === 0) break;
      }
      this.fillOneAt(random.below(total));
    }
    return effort;
  }

  /** The summed visibility of the open singles. */
  private survey(): number {
    const { board, masks, lone, isStale, visibilityIn } = this;
    let total = 0;
    for (let cell = 0; cell < masks.length; cell++) if (isSingle(masks[cell])) total += VISIBILITY.inCell;
    for (let house = 0; house < lone.length; house++) {
      if (isStale[house]) {
        const { cells } = board.geometry.houses[house];
        let [once, twice] = [0, 0];
        for (let at = 0; at < cells.length; at++) {
          twice |= once & masks[cells[at]];
          once |= masks[cells[at]];
        }
        lone[house] = once & ~twice & singleRanks(board);
        isStale[house] = 0;
      }
      if (lone[house]) total += bitCount(lone[house]) * visibilityIn[house];
    }
    return total;
  }

  /** Fills in the single that `point` falls on, when all are laid end to end. */
  private fillOneAt(point: number): void {
    const { board, masks, lone, visibilityIn } = this;
    let left = point;
    for (let house = 0; house < lone.length; house++) {
      for (let ranks = lone[house]; ranks !== 0; ranks &= ranks - 1) {
        left -= visibilityIn[house];
        if (left >= 0) continue;
        const bit = ranks & -ranks;
        for (const cell of board.geometry.houses[house].cells) if (masks[cell] & bit) this.fill(cell, bit);
        return;
      }
    }
    for (let cell = 0; left >= 0; cell++) {
      if (isSingle(masks[cell])) left -= VISIBILITY.inCell;
      if (left < 0) this.fill(cell, masks[cell]);
    }
  }

  /** Whether it changed anything. */
  private apply(losses: readonly Loss[]): boolean {
    const isNews = losses.some(({ cell, ranks }) => this.masks[cell] & ranks);
    for (const { cell, ranks } of losses) this.remove(cell, ranks);
    return isNews;
  }

  private remove(cell: number, ranks: number): void {
    if ((this.masks[cell] & ranks) === 0) return;
    this.masks[cell] &= ~ranks;
    const houses = this.board.geometry.housesOfCell[cell];
    for (let at = 0; at < houses.length; at++) this.isStale[houses[at]] = 1;
  }

  private fill(cell: number, answer: number): void {
    const { board } = this;
    const copies = copiesOf(board, lowestBit(answer));
    this.remove(cell, ALL_RANKS);
    this.openCells--;
    for (const house of board.geometry.housesOfCell[cell]) {
      if (copies > 1 && ++this.parks[house] < copies) continue;
      const { cells } = board.geometry.houses[house];
      for (let at = 0; at < cells.length; at++) this.remove(cells[at], answer);
    }
  }
}

function isSingle(mask: number): boolean {
  return mask !== 0 && hasAtMostOneBit(mask);
}

/** The effort of finding the singles of a puzzle, given the `losses` of each of its other deductions, in order. */
export function searchEffort(board: Board, losses: readonly (readonly Loss[])[]): number {
  const areBlocks = board.geometry.houses.map((_, house) => isBlock(board, house));
  const visibilityIn = areBlocks.map((block) => (block ? VISIBILITY.inBlock : VISIBILITY.inLine));
  const plays = areBlocks.includes(true) ? PLAYS.withBlocks : PLAYS.without;
  const random = new Random('scarcity');
  let total = 0;
  for (let play = 0; play < plays; play++) total += new Play(board, visibilityIn).search(losses, random);
  return total / plays;
}
