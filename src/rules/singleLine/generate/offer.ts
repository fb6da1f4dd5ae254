import type { OfferPart } from '../../../generate/offers/offer.ts';

const offer: OfferPart = {
  option: 'singleLine',
  standsAlone: true,
  kinds: [{ name: 'single-line', levels: { easy: 2, medium: 4 } }],
};

export default offer;
