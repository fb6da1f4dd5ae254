import type { Prose } from '../../prose.ts';

export default {
  name: 'Produkte',
  summary: 'Eine Randzahl zählt die sichtbaren Häuser nicht, sondern multipliziert ihre Höhen.',
  clue: {
    tells: 'welches Produkt die Höhen der sichtbaren Häuser ergeben',
    finds: ([product]) =>
      product === undefined
        ? 'sieht Höhen, deren Produkt jede Randzahl übersteigt'
        : `sieht Höhen mit dem Produkt ${product}`,
  },
} satisfies Prose;
