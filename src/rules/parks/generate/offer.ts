import type { Offer } from '../../../generate/offers/offer.ts';
import { EXPECTED, OFFER, PARKS } from '../../../language/en/rules/parks/offer.ts';

const offer: Offer = {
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
      ...PARKS,
      levels: { easy: 3, medium: 3, hard: 4, expert: 4, extreme: 5 },
      rare: { hard: 3, expert: 3, extreme: 4 },
    },
  ],
};

export default offer;
