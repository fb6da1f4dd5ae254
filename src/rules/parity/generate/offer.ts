import type { OfferPart } from '../../../generate/offers/offer.ts';
import { ODD_EVEN_SUDOKU } from '../../../language/en/rules/parity/offer.ts';

const offer: OfferPart = {
  option: 'parity',
  sizeOf: (rows) => (Array.isArray(rows) ? rows.length : undefined),
  kinds: [
    {
      name: 'parity',
      levels: { easy: 4, medium: 5, hard: 6, expert: 6, extreme: 6 },
      rare: { medium: 4, hard: 4, expert: 4, extreme: 4 },
    },
    {
      name: 'odd-even-sudoku',
      ...ODD_EVEN_SUDOKU,
      base: 'sudoku',
      levels: { easy: 4, medium: 5, hard: 6, expert: 6, extreme: 6 },
      rare: { medium: 4, hard: 4, expert: 4, extreme: 4 },
    },
  ],
};

export default offer;
