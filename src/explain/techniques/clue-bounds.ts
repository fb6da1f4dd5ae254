// What any clue rules out before a single cell is filled.

import { capitalized, listInWords } from '../../language/en/names.ts';
import { listBits, lowBits, lowestBit } from '../../model/bits.ts';
import { type Board, buildingRanks } from '../../model/board.ts';
import type { Finder } from '../core/finder.ts';
import { ALL_RANKS, type Loss, ranksAbove } from '../core/notes.ts';
import type { Strip } from '../core/sites.ts';
import { byCases, inWords, type Narrator, several } from '../telling/narrator.ts';
import { type CluePattern, clueFinder } from './clue-pattern.ts';

function facingClue({ puzzle }: Board, { clue }: Strip): number {
  const far = clue.side === 'left' ? puzzle.right : clue.side === 'top' ? puzzle.bottom : undefined;
  return far?.[clue.index] ?? 0;
}

const facing: CluePattern = {
  id: 'facing-clues',
  fits: (board, strip) => strip.clue.value + facingClue(board, strip) === board.size + 1,
  keeps: (at, top, _, { clue }) => (at === clue.value - 1 ? 1 << top : ALL_RANKS),
  places: () => true,
  tell: (say, strip, _, top) => {
    const { clue, cells } = strip;
    const far = {
      ...clue,
      side: clue.side === 'left' ? 'right' : 'bottom',
      value: facingClue(say.board, strip),
    } as const;
    const farName = `the ${far.value} ${far.side === 'right' ? 'on the right' : 'below'}`;
    return {
      idea: `Each clue needs room in front of ${say.the(top)}, and these two use up the whole ${say.kind(strip.house)}.`,
      text: `${capitalized(say.clue(clue))} needs ${several(clue.value - 1, 'building')} in front of ${say.the(top)}, and ${farName} needs ${inWords(far.value - 1)} on the other side of it. That fills the ${say.kind(strip.house)}, so ${say.cell(cells[clue.value - 1])} is ${say.height(top)}.`,
      clues: [clue, far],
    };
  },
};

const distance: CluePattern = {
  id: 'distance-bound',
  fits: (_, { clue }) => clue.value > 1,
  // A building at `at` has `at` lots in front of it and `top - rank` taller ones.
  keeps: (at, top, _, { clue }) => ~ranksAbove(Math.min(top, top + at + 1 - clue.value)),
  tell: (say, { clue, cells }, losses, top) => {
    const limits = losses.map(({ cell, ranks }) => {
      const lowest = lowestBit(ranks);
      const near = cells.slice(0, cells.indexOf(cell) + 1).map((other) => say.cell(other));
      const names = [
        ...near,
        ...listBits(lowBits(top + 1) & ranksAbove(lowest)).map((rank) => say.the(rank)),
      ];
      return `With ${say.atLeast(ranks)} in ${say.cell(cell)} it would see at most ${inWords(names.length)} (${listInWords(names)}).`;
    });
    return {
      idea: 'A building near the clue must leave enough taller ones to be seen behind it.',
      text: byCases(say.demand(clue), limits, `So ${say.losses(losses)}.`),
    };
  },
};

function weightOf({ weights }: Board, ranks: number): number {
  return listBits(ranks).reduce((sum, rank) => sum + weights[rank], 0);
}

/** Whether some of the heights `low` to `high`, each at most once, add up to `sum`. */
function isSumOfSome(sum: number, low: number, high: number): boolean {
  for (let count = 0; count <= high - low + 1; count++) {
    const steps = (count * (count - 1)) / 2;
    if (sum >= count * low + steps && sum <= count * high - steps) return true;
  }
  return sum === 0;
}

function frontsOfSum(board: Board, clue: number): number {
  const tallest = board.weights[board.rankCount - 1];
  let fronts = board.parks > 0 ? 1 : 0;
  for (let rest = buildingRanks(board); rest !== 0; rest &= rest - 1) {
    const height = board.weights[lowestBit(rest)];
    const fits =
      height === tallest ? clue === tallest : isSumOfSome(clue - tallest - height, height + 1, tallest - 1);
    if (fits) fronts |= rest & -rest;
  }
  return fronts;
}

function whyNotInFront(say: Narrator, clue: number, { ranks }: Loss, top: number): string[] {
  const { weights } = say.board;
  const rest = clue - weights[top];
  const others = listBits(ranks & ~(1 << top));
  const tooTall = others.filter((rank) => weights[rank] > rest);
  const lines = others
    .filter((rank) => weights[rank] < rest)
    .map((rank) => {
      const between = lowBits(top) & ranksAbove(rank);
      const cause = between
        ? `which ${say.theEach(between)} cannot do`
        : `but no height lies between it and ${say.the(top)}`;
      return `${capitalized(say.a(rank))} in front would leave ${rest - weights[rank]} to be made up by taller ones, ${cause}.`;
    });
  if (tooTall.length > 0) {
    lines.push(
      `${capitalized(say.a(tooTall[0]))}${tooTall.length > 1 ? ' or taller' : ''} in front would be too much.`,
    );
  }
  if ((ranks >>> top) & 1) lines.push(`${capitalized(say.the(top))} in front would hide all the others.`);
  return lines;
}

const sumFront: CluePattern = {
  id: 'sum-front',
  fits: () => true,
  keeps: (at, _, board, { clue }) => (at === 0 ? frontsOfSum(board, clue.value) : ALL_RANKS),
  tell: (say, { clue }, losses, top) => {
    const rest = clue.value - say.board.weights[top];
    const opening = `${say.demand(clue)} ${capitalized(say.the(top))} is always seen`;
    const closing = `So ${say.outcome(losses)}.`;
    return {
      idea: `The front building and ${say.the(top)} are always seen; only heights between them can make up the rest.`,
      text:
        rest > 0
          ? byCases(
              `${opening}, which leaves ${rest} for the others.`,
              whyNotInFront(say, clue.value, losses[0], top),
              closing,
            )
          : `${opening}, and any building in front of it would make the sum too large. ${closing}`,
      namesLeftovers: true,
    };
  },
};

/** The best view with `rank` at `at`: the tallest lower buildings in front of it, and all taller ones. */
function bestView(board: Board, at: number, rank: number): number {
  return buildingRanks(board) & ranksAbove(rank - at - 1);
}

const sumBound: CluePattern = {
  id: 'sum-bound',
  fits: () => true,
  keeps: (at, top, board, { clue }) => {
    let rank = top;
    while (rank >= 0 && weightOf(board, bestView(board, at, rank)) < clue.value) rank--;
    return ~ranksAbove(rank);
  },
  tell: (say, { clue, cells }, losses) => {
    const limits = losses.map(({ cell, ranks }) => {
      const view = bestView(say.board, cells.indexOf(cell), lowestBit(ranks));
      return `With ${say.atLeast(ranks)} in ${say.cell(cell)} it would see at most ${say.sum(listBits(view))}.`;
    });
    return {
      idea: 'A tall building near the clue hides too much of the sum.',
      text: byCases(say.demand(clue), limits, `So ${say.losses(losses)}.`),
    };
  },
};

export function clueBoundFinders(): Finder<Strip>[] {
  return [facing, distance, sumFront, sumBound].map(clueFinder);
}
