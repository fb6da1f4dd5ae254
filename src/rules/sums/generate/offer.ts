import type { OfferPart } from '../../../generate/offers/offer.ts';

const offer: OfferPart = {
  option: 'sums',
  clueKind: 'sum',
  withoutGivens: { easy: 8, harder: 11 },
  kinds: [
    {
      name: 'sums',
      levels: { easy: 2, medium: 3, hard: 4, expert: 4, extreme: 5 },
    },
  ],
};

export default offer;
