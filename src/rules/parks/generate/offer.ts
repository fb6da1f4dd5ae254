import type { OfferPart } from '../../../generate/offers/offer.ts';

const offer: OfferPart = {
  help: 'empty lots in each row and column',
  option: 'parks',
  argument: {
    name: 'number',
    expected: 'It must be a whole number from 0 up.',
    read: (text) => (/^\d+$/.test(text) ? Number(text) : undefined),
  },
  values: (size) => [1, 2].filter((parks) => parks < size - 1),
  withoutGivens: { easy: 7, harder: 11 },
  kinds: [
    {
      name: 'parks',
      levels: { easy: 3, medium: 3, hard: 4, expert: 4, extreme: 4 },
    },
  ],
};

export default offer;
