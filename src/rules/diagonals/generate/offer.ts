import type { Offer } from '../../../generate/offers/offer.ts';
import { DIAGONALS, OFFER } from '../../../language/en/rules/diagonals/offer.ts';

const offer: Offer = {
  ...OFFER,
  option: 'diagonals',
  values: (size) => (size >= 4 ? [true] : []),
  kinds: [
    {
      name: 'diagonals',
      ...DIAGONALS,
      levels: { easy: 4, medium: 4, hard: 4, expert: 4, extreme: 5 },
      rare: { extreme: 4 },
    },
  ],
};

export default offer;
