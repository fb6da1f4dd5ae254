// Short proofs by cases that a line cannot be filled. Each case ends in a flaw that is plain to see.
import { bitCount, hasAtMostOneBit, highestBit, listBits, lowBits, lowestBit } from '../../model/bits.ts';
import { type Board, buildingRanks } from '../../model/board.ts';
import { copiesOf, type Loss, type Notes } from '../core/notes.ts';
import type { CluedCells } from './analysis.ts';
import { type Bound, leastSeen, mostSeen } from './view.ts';

export type Flaw =
  | { kind: 'empty'; at: number }
  | { kind: 'no-place'; rank: number }
  | { kind: 'too-few' | 'too-many'; fromBack: boolean; bound: Bound };

/** One branch of a split, which goes through the places of a height or the heights of a place. */
export interface Choice {
  by: 'height' | 'place';
  at: number;
  rank: number;
}

export interface Case {
  choices: Choice[];
  /** The line's candidates when the flaw shows, front to back. */
  masks: number[];
  flaw: Flaw;
}

/** The most cases that one step may ask a reader to go through. */
export const MAX_CASES = 8;
const MAX_SPLITS = 3;

function placesOf(masks: readonly number[], rank: number): number[] {
  const places: number[] = [];
  for (let at = 0; at < masks.length; at++) if ((masks[at] >>> rank) & 1) places.push(at);
  return places;
}

/** Takes each decided height from the other places, until nothing more follows. */
function exclude(board: Board, masks: number[]): void {
  for (let at = 0; at < masks.length; at++) {
    const bit = masks[at];
    if (bit === 0) return;
    if (!hasAtMostOneBit(bit)) continue;
    const copies = copiesOf(board, lowestBit(bit));
    const holders = copies === 1 ? [at] : placesOf(masks, 0).filter((other) => masks[other] === bit);
    if (holders.length < copies) continue;
    holders.length = copies;
    let next = at;
    for (let other = 0; other < masks.length; other++) {
      if ((masks[other] & bit) === 0 || holders.includes(other)) continue;
      masks[other] &= ~bit;
      if (hasAtMostOneBit(masks[other])) next = Math.min(next, other - 1);
    }
    at = next;
  }
}

function placeHiddenSingle(board: Board, masks: number[]): boolean {
  for (let rank = board.rankCount - 1; rank >= 0; rank--) {
    const places = placesOf(masks, rank);
    if (places.length > copiesOf(board, rank) || places.every((at) => masks[at] === 1 << rank)) continue;
    for (const at of places) masks[at] = 1 << rank;
    return true;
  }
  return false;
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
  refute(start: readonly number[], limit: number, choices: Choice[] = []): Case[] | undefined {
    const masks = [...start];
    do {
      exclude(this.board, masks);
      const flaw = this.flawIn(masks);
      if (flaw) return [{ choices, masks, flaw }];
    } while (placeHiddenSingle(this.board, masks));
    if (limit < 2 || choices.length === MAX_SPLITS || --this.patience < 0) return undefined;
    let best: Case[] | undefined;
    for (const split of this.splits(masks)) {
      best = this.refuteEach(masks, split, best ? best.length - 1 : limit, choices) ?? best;
    }
    return best;
  }

  private refuteEach(masks: number[], split: Choice[], limit: number, before: Choice[]): Case[] | undefined {
    if (split.length > limit) return undefined;
    const cases: Case[] = [];
    for (const [done, choice] of split.entries()) {
      const room = limit - cases.length - (split.length - done - 1);
      const found = this.refute(masks.with(choice.at, 1 << choice.rank), room, [...before, choice]);
      if (!found) return undefined;
      cases.push(...found);
    }
    return cases;
  }

  private flawIn(masks: readonly number[]): Flaw | undefined {
    const { board, line } = this;
    if (masks.includes(0)) return { kind: 'empty', at: masks.indexOf(0) };
    const missing = lowBits(board.rankCount) & ~masks.reduce((all, mask) => all | mask);
    if (missing) return { kind: 'no-place', rank: highestBit(missing) };
    if (board.parks > 1 && placesOf(masks, 0).length < board.parks) return { kind: 'no-place', rank: 0 };
    return this.viewFlaw(masks, line.front, false) ?? this.viewFlaw(masks.toReversed(), line.back, true);
  }

  private viewFlaw(view: readonly number[], clue: number, fromBack: boolean): Flaw | undefined {
    if (clue === 0) return undefined;
    const least = leastSeen(this.board, view);
    if (least.total > clue) return { kind: 'too-many', fromBack, bound: least };
    const most = mostSeen(this.board, view);
    return most.total < clue ? { kind: 'too-few', fromBack, bound: most } : undefined;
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
export function casesAgainst(
  notes: Notes,
  line: CluedCells,
  limit: number = MAX_CASES,
  supposed?: Loss,
): Case[] | undefined {
  const masks = line.cells.map((cell) => (cell === supposed?.cell ? supposed.ranks : notes.masks[cell]));
  return new Prover(notes.board, line).refute(masks, limit);
}
