import type { OfferPart } from '../../../generate/offers/offer.ts';

const offer: OfferPart = {
  clueKind: 'mixed',
  withoutGivens: { easy: 8, harder: 9 },
  kinds: [
    {
      name: 'mixed',
      levels: { easy: 4, medium: 4, hard: 4, expert: 4, extreme: 4 },
    },
  ],
};

export default offer;
