import type { OfferPart } from '../../../generate/offers/offer.ts';

const offer: OfferPart = {
  clueKind: 'product',
  withoutGivens: { easy: 8, harder: 11 },
  kinds: [
    {
      name: 'products',
      levels: { easy: 4, medium: 4, hard: 4, expert: 4, extreme: 6 },
      rare: { extreme: 5 },
    },
  ],
};

export default offer;
