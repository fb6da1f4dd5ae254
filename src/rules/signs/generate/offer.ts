import type { OfferPart } from '../../../generate/offers/offer.ts';

const offer: OfferPart = {
  option: 'signs',
  kinds: [
    {
      name: 'signs',
      levels: { easy: 4, medium: 4, hard: 4, expert: 4, extreme: 4 },
    },
    {
      name: 'futoshiki',
      clues: 'none',
      levels: { easy: 4, medium: 4, hard: 6, expert: 4, extreme: 4 },
    },
  ],
};

export default offer;
