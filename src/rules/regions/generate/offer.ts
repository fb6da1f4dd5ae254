import type { OfferPart } from '../../../generate/offers/offer.ts';

const offer: OfferPart = {
  option: 'regions',
  values: (size) => (size >= 4 ? [true] : []),
  sizeOf: (rows) => (Array.isArray(rows) ? rows.length : undefined),
  withoutGivens: { easy: 8, harder: 11 },
  kinds: [
    {
      name: 'regions',
      levels: { easy: 4, medium: 4, hard: 4, expert: 4, extreme: 5 },
      rare: { extreme: 4 },
    },
    {
      name: 'jigsaw-sudoku',
      clues: 'none',
      levels: { easy: 4, medium: 5, hard: 6, expert: 5, extreme: 7 },
      rare: { hard: 5, extreme: 6 },
    },
  ],
};

export default offer;
