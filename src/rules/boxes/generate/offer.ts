import { usualBox } from '../../../data/box-shapes.ts';
import type { OfferPart } from '../../../generate/offers/offer.ts';
import { EXPECTED, OFFER, SKYSCRAPER_SUDOKU, SUDOKU } from '../../../language/en/rules/boxes/offer.ts';

const offer: OfferPart = {
  ...OFFER,
  option: 'box',
  argument: {
    name: 'WxH',
    expected: EXPECTED,
    read(text) {
      const [, width, height = width] = /^(\d+)(?:\s*[x×,]\s*(\d+))?$/i.exec(text) ?? [];
      return width && [Number(width), Number(height)];
    },
  },
  values: (size) => [usualBox(size)].filter(Boolean),
  sizeOf: (box) => (Array.isArray(box) ? box[0] * box[1] : undefined),
  kinds: [
    {
      name: 'skyscraper-sudoku',
      ...SKYSCRAPER_SUDOKU,
      levels: { easy: 4, medium: 4, hard: 6, expert: 4, extreme: 6 },
      rare: { hard: 4, extreme: 4 },
    },
    {
      name: 'sudoku',
      ...SUDOKU,
      clues: 'none',
      levels: { easy: 4, medium: 6, hard: 8, expert: 6, extreme: 9 },
      rare: { extreme: 8 },
    },
  ],
};

export default offer;
