import type { OfferPart } from '../../../generate/offers/offer.ts';

const offer: OfferPart = {
  option: 'diagonals',
  values: (size) => (size >= 4 ? [true] : []),
  withoutGivens: { easy: 8, harder: 11 },
  kinds: [
    {
      name: 'diagonals',
      levels: { easy: 4, medium: 4, hard: 5, expert: 4, extreme: 5 },
      rare: { hard: 4, extreme: 4 },
    },
  ],
};

export default offer;
