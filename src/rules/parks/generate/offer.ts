import type { OfferPart } from '../../../generate/offers/offer.ts';
import { EXPECTED, OFFER } from '../../../language/en/rules/parks/offer.ts';

const offer: OfferPart = {
  ...OFFER,
  option: 'parks',
  argument: {
    name: 'number',
    expected: EXPECTED,
    read: (text) => (/^\d+$/.test(text) ? Number(text) : undefined),
  },
  values: (size) => [1, 2].filter((parks) => parks < size - 1),
  kinds: [
    {
      name: 'parks',
      levels: { easy: 3, medium: 3, hard: 4, expert: 4, extreme: 4 },
    },
  ],
};

export default offer;
