import type { OfferPart } from '../../../generate/offers/offer.ts';
import { FUTOSHIKI } from '../../../language/en/rules/signs/offer.ts';

const offer: OfferPart = {
  option: 'signs',
  kinds: [
    {
      name: 'signs',
      levels: { easy: 4, medium: 4, hard: 4, expert: 4, extreme: 4 },
    },
    {
      name: 'futoshiki',
      ...FUTOSHIKI,
      clues: 'none',
      levels: { easy: 4, medium: 4, hard: 6, expert: 4, extreme: 4 },
    },
  ],
};

export default offer;
