import type { OfferPart } from '../../../generate/offers/offer.ts';

const offer: OfferPart = {
  option: 'parity',
  sizeOf: (rows) => (Array.isArray(rows) ? rows.length : undefined),
  kinds: [
    {
      name: 'parity',
      levels: { easy: 4, medium: 4, hard: 4, expert: 4, extreme: 5 },
      rare: { extreme: 4 },
    },
    {
      name: 'odd-even-sudoku',
      base: 'sudoku',
      levels: { easy: 4, medium: 6, hard: 8, expert: 6, extreme: 6 },
    },
  ],
};

export default offer;
