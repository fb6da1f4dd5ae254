// The classic rules about one counting clue: 1 to 5 and 7 to 11.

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
  tell: (strip) => ({ kind: 'clueOne', ...strip }),
};

const twoFront: CluePattern = {
  id: 'two-front',
  fits: (_, { clue }) => clue.value === 2,
  keeps: (at, top) => (at === 0 ? ~(1 << top) : ALL_RANKS),
  tell: (strip) => ({ kind: 'twoFront', ...strip }),
};

const twoAfterOne: CluePattern = {
  id: 'two-after-one',
  fits: (_, { clue }) => clue.value === 2,
  given: () => ({ at: 0, rank: 0 }),
  keeps: (at, top) => (at === 1 ? 1 << top : ALL_RANKS),
  places: always,
  tell: (strip) => ({ kind: 'twoAfterOne', ...strip }),
};

const twoSecond: CluePattern = {
  id: 'two-second',
  fits: ({ size }, { clue }) => clue.value === 2 && size > 1,
  keeps: (at, top) => (at === 1 ? ~(1 << (top - 1)) : ALL_RANKS),
  tell: (strip) => ({ kind: 'twoSecond', ...strip }),
};

const all: CluePattern = {
  id: 'clue-all',
  fits: ({ size }, { clue }) => clue.value === size,
  keeps: (at) => 1 << at,
  places: always,
  tell: (strip) => ({ kind: 'clueAll', ...strip }),
};

const threeFront: CluePattern = {
  id: 'three-front',
  fits: (_, { clue }) => clue.value === 3,
  keeps: (at, top) => (at === 0 ? lowBits(top - 1) : ALL_RANKS),
  tell: (strip) => ({ kind: 'threeFront', ...strip }),
};

const threeSecond: CluePattern = {
  id: 'three-second',
  fits: (_, { clue }) => clue.value === 3,
  keeps: (at, top) => (at === 1 ? ~(1 << top) : ALL_RANKS),
  tell: (strip) => ({ kind: 'threeSecond', ...strip }),
};

const twoFarEnd: CluePattern = {
  id: 'two-far-end',
  fits: ({ size }, { clue }) => clue.value === 2 && size > 1,
  given: ({ size }) => ({ at: size - 1, rank: size - 1 }),
  keeps: (at, top) => (at === 0 ? 1 << (top - 1) : ALL_RANKS),
  places: always,
  tell: (strip) => ({ kind: 'twoFarEnd', ...strip }),
};

const oneHiddenTallest: CluePattern = {
  id: 'one-hidden-tallest',
  fits: ({ size }, { clue }) => clue.value === size - 1,
  keeps: (at, top) => (at < top - 1 ? ~(1 << top) : ALL_RANKS),
  tell: (strip) => ({ kind: 'oneHiddenTallest', ...strip }),
};

const oneHiddenFront: CluePattern = {
  id: 'one-hidden-front',
  fits: ({ size }, { clue }) => clue.value === size - 1 && size >= 4,
  keeps: (at, top) => {
    if (at === 0) return lowBits(top - 1) & ~(1 << 2);
    return at === 1 && top > 3 ? ~ranksAbove(top - 2) : ALL_RANKS;
  },
  tell: (strip) => ({ kind: 'oneHiddenFront', ...strip }),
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
