import { usualBox } from '../../../data/box-shapes.ts';
import type { OfferPart } from '../../../generate/offers/offer.ts';

const offer: OfferPart = {
  help: 'Boxes of this shape, such as 3x2; with --clues none, a plain Sudoku',
  option: 'box',
  argument: {
    name: 'WxH',
    expected: 'It must be the width and the height, such as 3x2.',
    read(text) {
      const [, width, height = width] = /^(\d+)(?:\s*[x×,]\s*(\d+))?$/i.exec(text) ?? [];
      return width && [Number(width), Number(height)];
    },
  },
  values: (size) => [usualBox(size)].filter(Boolean),
  sizeOf: (box) => (Array.isArray(box) ? box[0] * box[1] : undefined),
  withoutGivens: { easy: 8, harder: 11 },
  kinds: [
    {
      name: 'skyscraper-sudoku',
      levels: { easy: 4, medium: 4, hard: 6, expert: 4, extreme: 6 },
      rare: { hard: 4, extreme: 4 },
    },
    {
      name: 'sudoku',
      clues: 'none',
      levels: { easy: 4, medium: 6, hard: 8, expert: 6, extreme: 9 },
      rare: { extreme: 8 },
    },
  ],
};

export default offer;
