import type { Offer } from '../../../generate/offers/offer.ts';
import { HIDDEN, OFFER } from '../../../language/en/rules/hidden/offer.ts';

const offer: Offer = {
  ...OFFER,
  clueKind: 'hidden',
  kinds: [
    {
      name: 'hidden',
      ...HIDDEN,
      levels: { easy: 4, medium: 5, hard: 6, expert: 6, extreme: 6 },
      rare: { medium: 4, hard: 4, expert: 4, extreme: 4 },
    },
  ],
};

export default offer;
