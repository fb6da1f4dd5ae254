// Short proofs by cases that a line cannot be filled. Each case ends in a flaw that is plain to see.
import { bitCount, hasAtMostOneBit, listBits } from '../../model/bits.ts';
import { type Board, buildingRanks } from '../../model/board.ts';
import type { Loss, Notes } from '../core/notes.ts';
import type { CluedCells } from './analysis.ts';
import { type Choice, exclude, flawIn, hiddenSingles, type LineFlaw, placesOf } from './glance.ts';

/** One case of a proof. Each split goes through the places of a height or the heights of a place. */
export interface Branch {
  choices: Choice[];
  /** The line's candidates when the flaw shows, front to back. */
  masks: number[];
  flaw: LineFlaw;
}

/** The most cases that one step may ask a reader to go through. */
export const MAX_CASES = 8;
const MAX_SPLITS = 3;

function placeHiddenSingle(board: Board, masks: number[]): boolean {
  const [single] = hiddenSingles(board, masks);
  if (single) masks[single.at] = 1 << single.rank;
  return single !== undefined;
}

class Prover {
  private readonly board: Board;
  private readonly line: CluedCells;
  /** The positions it may still examine. It gives up on a proof that is hard to find: that is hard to read too. */
  private patience = 1500;

  constructor(board: Board, line: CluedCells) {
    this.board = board;
    this.line = line;
  }

  /** The fewest cases found, at most `limit`, that rule out every filling of these candidates. */
  refute(start: readonly number[], limit: number, choices: Choice[] = []): Branch[] | undefined {
    const masks = [...start];
    do {
      exclude(this.board, masks);
      const flaw = flawIn(this.board, this.line, masks);
      if (flaw) return [{ choices, masks, flaw }];
    } while (placeHiddenSingle(this.board, masks));
    if (limit < 2 || choices.length === MAX_SPLITS || --this.patience < 0) return undefined;
    let best: Branch[] | undefined;
    for (const split of this.splits(masks)) {
      best = this.refuteEach(masks, split, best ? best.length - 1 : limit, choices) ?? best;
    }
    return best;
  }

  private refuteEach(
    masks: number[],
    split: Choice[],
    limit: number,
    before: Choice[],
  ): Branch[] | undefined {
    if (split.length > limit) return undefined;
    const cases: Branch[] = [];
    for (const [done, choice] of split.entries()) {
      const room = limit - cases.length - (split.length - done - 1);
      const found = this.refute(masks.with(choice.at, 1 << choice.rank), room, [...before, choice]);
      if (!found) return undefined;
      cases.push(...found);
    }
    return cases;
  }

  /** The splits that players try: where the tallest open heights stand, and what stands nearest to a clue. */
  private splits(masks: readonly number[]): Choice[][] {
    const open = masks.flatMap((mask, at) => (hasAtMostOneBit(mask) ? [] : [at]));
    if (open.length === 0) return [];
    const openRanks = open.reduce((all, at) => all | masks[at], 0) & buildingRanks(this.board);
    const byHeight = listBits(openRanks)
      .slice(-2)
      .reverse()
      .map((rank) => placesOf(masks, rank).map((at): Choice => ({ by: 'height', at, rank })));
    const places = new Set([
      ...(this.line.front ? open.slice(0, 2) : []),
      ...(this.line.back ? open.slice(-2).reverse() : []),
      open.reduce((best, at) => (bitCount(masks[at]) < bitCount(masks[best]) ? at : best)),
    ]);
    const byPlace = [...places].map((at) =>
      listBits(masks[at]).map((rank): Choice => ({ by: 'place', at, rank })),
    );
    return [...byHeight, ...byPlace];
  }
}

/** At most `limit` cases that rule out every filling of a line, or every filling that uses the `supposed` candidates. */
export function branchesAgainst(
  notes: Notes,
  line: CluedCells,
  limit: number = MAX_CASES,
  supposed?: Loss,
): Branch[] | undefined {
  const masks = line.cells.map((cell) => (cell === supposed?.cell ? supposed.ranks : notes.masks[cell]));
  return new Prover(notes.board, line).refute(masks, limit);
}
