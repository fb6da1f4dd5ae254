import type { OfferPart } from '../../../generate/offers/offer.ts';

const offer: OfferPart = {
  clueKind: 'hidden',
  withoutGivens: { easy: 8, harder: 10 },
  kinds: [
    {
      name: 'hidden',
      levels: { easy: 4, medium: 4, hard: 4, expert: 4, extreme: 4 },
    },
  ],
};

export default offer;
