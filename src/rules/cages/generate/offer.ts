import type { Offer } from '../../../generate/offers/offer.ts';
import { CAGES, KILLER_SUDOKU, OFFER } from '../../../language/en/rules/cages/offer.ts';

const offer: Offer = {
  ...OFFER,
  option: 'cages',
  kinds: [
    {
      name: 'cages',
      ...CAGES,
      levels: { easy: 4, medium: 5, hard: 6, expert: 6, extreme: 6 },
      rare: { medium: 4, hard: 4, expert: 4, extreme: 4 },
    },
    {
      name: 'killer-sudoku',
      ...KILLER_SUDOKU,
      base: 'sudoku',
      levels: { easy: 4, medium: 5, hard: 6, expert: 6, extreme: 6 },
      rare: { medium: 4, hard: 4, expert: 4, extreme: 4 },
    },
  ],
};

export default offer;
