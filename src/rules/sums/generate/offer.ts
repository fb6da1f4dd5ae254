import type { OfferPart } from '../../../generate/offers/offer.ts';

const offer: OfferPart = {
  option: 'sums',
  clueKind: 'sum',
  kinds: [
    {
      name: 'sums',
      levels: { easy: 2, medium: 3, hard: 4, expert: 4, extreme: 5 },
    },
  ],
};

export default offer;
