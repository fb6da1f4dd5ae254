import type { OfferPart } from '../../../generate/offers/offer.ts';

const offer: OfferPart = {
  option: 'cages',
  kinds: [
    {
      name: 'cages',
      levels: { easy: 4, medium: 4, hard: 4, expert: 4, extreme: 4 },
    },
    {
      name: 'killer-sudoku',
      base: 'sudoku',
      levels: { easy: 4, medium: 4, hard: 6, expert: 6, extreme: 8 },
      rare: { extreme: 6 },
    },
  ],
};

export default offer;
