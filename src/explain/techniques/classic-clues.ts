// The classic rules about one counting clue: 1 to 5 and 7 to 11.

import { capitalized } from '../../language/en/names.ts';
import { lowBits } from '../../model/bits.ts';
import type { Finder } from '../core/finder.ts';
import { ALL_RANKS, ranksAbove } from '../core/notes.ts';
import type { Strip } from '../core/sites.ts';
import { type CluePattern, clueFinder } from './clue-pattern.ts';

const always = (): boolean => true;

const one: CluePattern = {
  id: 'clue-one',
  fits: (_, { clue }) => clue.value === 1,
  keeps: (at, top, { parks }) => {
    if (at === 0) return (1 << top) | (parks > 0 ? 1 : 0);
    return parks > 0 && at > parks ? ~(1 << top) : ALL_RANKS;
  },
  places: ({ parks }) => parks === 0,
  tell: (say, { clue, cells }, losses, top) => ({
    idea: 'A clue of 1 sees a single building, and the tallest is always seen.',
    text:
      say.board.parks === 0
        ? `${capitalized(say.clue(clue))} sees only the building in front. Nothing can hide ${say.the(top)}, so that is the one: ${say.cell(cells[0])} is ${say.height(top)}.`
        : `${capitalized(say.clue(clue))} sees only one building, and nothing can hide ${say.the(top)}. At most ${say.the(0)} can lie in front of it, so ${say.losses(losses)}.`,
  }),
};

const twoFront: CluePattern = {
  id: 'two-front',
  fits: (_, { clue }) => clue.value === 2,
  keeps: (at, top) => (at === 0 ? ~(1 << top) : ALL_RANKS),
  tell: (say, { clue }, losses, top) => ({
    idea: `What would the clue see with ${say.the(top)} in front?`,
    text: `${say.demand(clue)} ${capitalized(say.a(top))} in front would hide all the others, so ${say.losses(losses)}.`,
  }),
};

const twoAfterOne: CluePattern = {
  id: 'two-after-one',
  fits: (_, { clue }) => clue.value === 2,
  given: () => ({ at: 0, rank: 0 }),
  keeps: (at, top) => (at === 1 ? 1 << top : ALL_RANKS),
  places: always,
  tell: (say, { clue, cells }, _, top) => ({
    idea: `${capitalized(say.the(0))} in front hides nothing, so the building behind it is seen too.`,
    text: `${say.demand(clue)} It sees ${say.the(0)} in front and whatever stands next, which must therefore hide all the rest: ${say.cell(cells[1])} is ${say.height(top)}.`,
    focus: cells.slice(0, 2),
  }),
};

const twoSecond: CluePattern = {
  id: 'two-second',
  fits: ({ size }, { clue }) => clue.value === 2 && size > 1,
  keeps: (at, top) => (at === 1 ? ~(1 << (top - 1)) : ALL_RANKS),
  tell: (say, { clue }, losses, top) => ({
    idea: `What would the clue see with ${say.the(top - 1)} in the second lot?`,
    text: `${say.demand(clue)} With ${say.the(top - 1)} second, it would see one if ${say.the(top)} stood in front, and otherwise three: the front building, ${say.the(top - 1)} and ${say.the(top)}. So ${say.losses(losses)}.`,
  }),
};

const all: CluePattern = {
  id: 'clue-all',
  fits: ({ size }, { clue }) => clue.value === size,
  keeps: (at) => 1 << at,
  places: always,
  tell: (say, { clue, cells }) => ({
    idea: 'This clue sees every building, so none may hide another.',
    text: `${capitalized(say.clue(clue))} sees every building, so each is taller than the one before. From ${say.cell(cells[0])} on, they read ${say.pattern(cells.map((_, at) => 1 << at))}.`,
  }),
};

const threeFront: CluePattern = {
  id: 'three-front',
  fits: (_, { clue }) => clue.value === 3,
  keeps: (at, top) => (at === 0 ? lowBits(top - 1) : ALL_RANKS),
  tell: (say, { clue }, losses, top) => ({
    idea: 'To see three, the front building needs two taller ones behind it.',
    text: `${say.demand(clue)} ${capitalized(say.a(top))} in front would hide all the others, and ${say.a(top - 1)} all but ${say.the(top)}, so ${say.losses(losses)}.`,
  }),
};

const threeSecond: CluePattern = {
  id: 'three-second',
  fits: (_, { clue }) => clue.value === 3,
  keeps: (at, top) => (at === 1 ? ~(1 << top) : ALL_RANKS),
  tell: (say, { clue }, losses, top) => ({
    idea: `To see three, two buildings must stand in front of ${say.the(top)}.`,
    text: `${say.demand(clue)} ${capitalized(say.a(top))} in the second lot would hide everything behind it and leave two at most, so ${say.losses(losses)}.`,
  }),
};

const twoFarEnd: CluePattern = {
  id: 'two-far-end',
  fits: ({ size }, { clue }) => clue.value === 2 && size > 1,
  given: ({ size }) => ({ at: size - 1, rank: size - 1 }),
  keeps: (at, top) => (at === 0 ? 1 << (top - 1) : ALL_RANKS),
  places: always,
  tell: (say, { clue, cells }, _, top) => ({
    idea: `With ${say.the(top)} at the far end, the front building must hide everything in between.`,
    text: `${say.demand(clue)} They are the front one and ${say.the(top)} at the far end. Nothing in between could hide ${say.the(top - 1)}, so it stands in front: ${say.cell(cells[0])} is ${say.height(top - 1)}.`,
    focus: [cells[0], cells[top]],
  }),
};

const oneHiddenTallest: CluePattern = {
  id: 'one-hidden-tallest',
  fits: ({ size }, { clue }) => clue.value === size - 1,
  keeps: (at, top) => (at < top - 1 ? ~(1 << top) : ALL_RANKS),
  tell: (say, { clue, cells }, losses, top) => ({
    idea: `Only one building is hidden from this clue, and ${say.the(top)} hides all behind it.`,
    text: `${say.demand(clue)} Only one is hidden, so at most one stands behind ${say.the(top)}. That puts ${say.the(top)} in ${say.cells(cells.slice(-2), 'or')}, so ${say.losses(losses)}.`,
  }),
};

const oneHiddenFront: CluePattern = {
  id: 'one-hidden-front',
  fits: ({ size }, { clue }) => clue.value === size - 1 && size >= 4,
  keeps: (at, top) => {
    if (at === 0) return lowBits(top - 1) & ~(1 << 2);
    return at === 1 && top > 3 ? ~ranksAbove(top - 2) : ALL_RANKS;
  },
  tell: (say, { clue }, losses, top) => {
    const second = top > 3 ? `, and so would ${say.a(top - 1)} or taller in the second lot` : '';
    return {
      idea: 'Only one building is hidden from this clue, so the front ones must be low.',
      text: `${say.demand(clue)} Only one is hidden. ${capitalized(say.a(2))} or taller in front would hide at least two${second}. So ${say.losses(losses)}.`,
    };
  },
};

export function classicClueFinders(): Finder<Strip>[] {
  return [
    one,
    all,
    twoFront,
    twoAfterOne,
    twoSecond,
    threeFront,
    threeSecond,
    twoFarEnd,
    oneHiddenTallest,
    oneHiddenFront,
  ].map(clueFinder);
}
