// Short proofs by cases that a line cannot be filled. Each case ends in a flaw that is plain to see.
import { bitCount, hasAtMostOneBit, highestBit, lowestBit } from '../../model/bits.ts';
import { type Board, buildingRanks } from '../../model/board.ts';
import type { Loss, Notes } from '../core/notes.ts';
import type { CluedCells } from './analysis.ts';
import { type Choice, exclude, flawIn, hiddenSingles, type LineFlaw } from './glance.ts';

/** One case of a proof. Each split goes through the places of a height or the heights of a place. */
export interface Branch {
  choices: Choice[];
  /** The line's candidates when the flaw shows, front to back. */
  masks: number[];
  flaw: LineFlaw;
}

/** One height with its places, or one place with its heights. */
interface Split {
  by: Choice['by'];
  fixed: number;
  options: number;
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

  /** The fewest cases found, at most `limit`, that rule out every filling of these candidates, which it uses up. */
  refute(masks: number[], limit: number, choices: Choice[] = []): Branch[] | undefined {
    do {
      exclude(this.board, masks);
      const flaw = flawIn(this.board, this.line, masks);
      if (flaw) return [{ choices: choices.slice(), masks, flaw }];
    } while (placeHiddenSingle(this.board, masks));
    if (limit < 2 || choices.length === MAX_SPLITS || --this.patience < 0) return undefined;
    let best: Branch[] | undefined;
    for (const split of this.splits(masks)) {
      best = this.refuteEach(masks, split, best ? best.length - 1 : limit, choices) ?? best;
    }
    return best;
  }

  private refuteEach(masks: number[], split: Split, limit: number, before: Choice[]): Branch[] | undefined {
    const { by, fixed, options } = split;
    if (bitCount(options) > limit) return undefined;
    const cases: Branch[] = [];
    for (let rest = options; rest !== 0; rest &= rest - 1) {
      const choice: Choice =
        by === 'height' ? { by, at: lowestBit(rest), rank: fixed } : { by, at: fixed, rank: lowestBit(rest) };
      const chosen = masks.slice();
      chosen[choice.at] = 1 << choice.rank;
      before.push(choice);
      const found = this.refute(chosen, limit - cases.length - (bitCount(rest) - 1), before);
      before.pop();
      if (!found) return undefined;
      for (const branch of found) cases.push(branch);
    }
    return cases;
  }

  /** The splits that players try: where the tallest open heights stand, and what stands nearest to a clue. */
  private splits(masks: readonly number[]): Split[] {
    let open = 0;
    let ranks = 0;
    let narrowest = -1;
    for (let at = 0; at < masks.length; at++) {
      if (hasAtMostOneBit(masks[at])) continue;
      open |= 1 << at;
      ranks |= masks[at] & buildingRanks(this.board);
      if (narrowest < 0 || bitCount(masks[at]) < bitCount(masks[narrowest])) narrowest = at;
    }
    const splits: Split[] = [];
    for (; ranks !== 0 && splits.length < 2; ranks &= ~(1 << highestBit(ranks))) {
      const fixed = highestBit(ranks);
      let options = 0;
      for (let at = 0; at < masks.length; at++) options |= ((masks[at] >>> fixed) & 1) << at;
      splits.push({ by: 'height', fixed, options });
    }
    const [first, last] = [lowestBit(open), highestBit(open)];
    const { front, back } = this.line;
    const places = [
      front ? first : -1,
      front ? lowestBit(open & ~(1 << first)) : -1,
      back ? last : -1,
      back ? highestBit(open & ~(1 << last)) : -1,
      narrowest,
    ];
    for (let each = 0; each < places.length; each++) {
      const fixed = places[each];
      if (fixed >= 0 && places.indexOf(fixed) === each)
        splits.push({ by: 'place', fixed, options: masks[fixed] });
    }
    return splits;
  }
}

/** The long searches, for each line. A proof is looked for to see that it can be told, and again to tell it. */
const remembered = new WeakMap<CluedCells, Map<string, Branch[] | undefined>>();
const MAX_REMEMBERED = 500;

/** At most `limit` cases that rule out every filling of a line, or every filling that uses the `supposed` candidates. */
export function branchesAgainst(
  notes: Notes,
  line: CluedCells,
  limit: number = MAX_CASES,
  supposed?: Loss,
): Branch[] | undefined {
  const masks = line.cells.map((cell) => (cell === supposed?.cell ? supposed.ranks : notes.masks[cell]));
  if (limit < MAX_CASES) return new Prover(notes.board, line).refute(masks, limit);
  const known = remembered.get(line) ?? new Map<string, Branch[] | undefined>();
  remembered.set(line, known);
  const key = `${limit} ${masks}`;
  if (known.size > MAX_REMEMBERED) known.clear();
  if (!known.has(key)) known.set(key, new Prover(notes.board, line).refute(masks, limit));
  return known.get(key);
}
