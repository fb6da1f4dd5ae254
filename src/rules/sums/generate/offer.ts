import type { Offer } from '../../../generate/offers/offer.ts';
import { OFFER, SUMS } from '../../../language/en/rules/sums/offer.ts';

const offer: Offer = {
  ...OFFER,
  option: 'sums',
  clueKind: 'sum',
  kinds: [
    {
      name: 'sums',
      ...SUMS,
      levels: { easy: 2, medium: 3, hard: 5, expert: 5, extreme: 6 },
      rare: { hard: 4, expert: 4, extreme: 4 },
    },
  ],
};

export default offer;
