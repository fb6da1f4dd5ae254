import type English from '../../en/app/reading.ts';
import type { Shape } from '../../shape.ts';
import { inLine, readingWords } from '../errors/reading.ts';
import formats from '../format-names.ts';

const CONTROLS = { readAs: 'Lire comme', clueOrder: 'Ordre des indices', symbols: 'Symboles' };
const ORDERS = {
  clockwise: 'Sens horaire',
  tblr: 'Haut, bas, gauche, droite',
  trbl: 'Haut, droite, bas, gauche',
};

const under = (control: string, choice?: string): string =>
  choice ? `« ${choice} » dans « ${control} »` : `« ${control} »`;

export default {
  ...CONTROLS,
  orders: ORDERS,
  formats,
  advice: {
    ...readingWords({
      order: (order) => under(CONTROLS.clueOrder, order && ORDERS[order]),
      format: (name) => under(CONTROLS.readAs, formats[name as keyof typeof formats]),
      symbols: (alphabet) => under(CONTROLS.symbols, alphabet),
    }),
    // The control lists the other orders itself.
    'order-assumed': ({ order, maybeSudoku }) =>
      `texte lu comme une liste d’indices (${ORDERS[order].toLowerCase()}) ; ${under(CONTROLS.clueOrder)} propose les autres ordres${maybeSudoku ? `, et ${under(CONTROLS.readAs)} peut en faire un sudoku 4×4` : ''}`,
  },
  inLine,
} satisfies Shape<typeof English>;
