// The controls for pasted text, and the reader's advice in terms of them.
import type { Rewording } from '../../catalogue.ts';
import type English from '../../en/app/reading.ts';
import type { READING } from '../../en/errors/reading.ts';
import type { Shape } from '../../shape.ts';
import { inLine, ORDER_NAMES, readingWords } from '../errors/advice.ts';
import formats from '../format-names.ts';

const CONTROLS = { readAs: 'Lesen als', clueOrder: 'Reihenfolge', symbols: 'Symbole' };
const ORDERS = {
  clockwise: 'Im Uhrzeigersinn',
  tblr: 'Oben, unten, links, rechts',
  trbl: 'Oben, rechts, unten, links',
};

const under = (control: string, choice?: string): string =>
  choice ? `„${choice}“ unter „${control}“` : `„${control}“`;

const advice: Rewording<typeof READING> = {
  ...readingWords({
    order: (order) => under(CONTROLS.clueOrder, order && ORDERS[order]),
    format: (name) => under(CONTROLS.readAs, formats[name as keyof typeof formats]),
    symbols: (alphabet) => under(CONTROLS.symbols, alphabet),
  }),
  // The control lists the other orders itself.
  'order-assumed': ({ order, maybeSudoku }) =>
    `als Randzahlenliste ${ORDER_NAMES[order]} gelesen; andere stehen unter „${CONTROLS.clueOrder}“${maybeSudoku ? `, und mit „${CONTROLS.readAs}“ wird daraus ein 4×4-Sudoku` : ''}`,
};

export default { ...CONTROLS, orders: ORDERS, formats, advice, inLine } satisfies Shape<typeof English>;
