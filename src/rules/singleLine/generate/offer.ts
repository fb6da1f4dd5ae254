import type { Offer } from '../../../generate/offers/offer.ts';
import { OFFER, SINGLE_LINE } from '../../../language/en/rules/singleLine/offer.ts';

const offer: Offer = {
  ...OFFER,
  option: 'singleLine',
  standsAlone: true,
  kinds: [{ name: 'single-line', ...SINGLE_LINE, levels: { easy: 2, medium: 4 }, rare: { medium: 3 } }],
};

export default offer;
