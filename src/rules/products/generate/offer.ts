import type { OfferPart } from '../../../generate/offers/offer.ts';

const offer: OfferPart = {
  clueKind: 'product',
  kinds: [
    {
      name: 'products',
      levels: { easy: 4, medium: 5, hard: 6, expert: 6, extreme: 6 },
      rare: { medium: 4, hard: 4, expert: 4, extreme: 4 },
    },
  ],
};

export default offer;
