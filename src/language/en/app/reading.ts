// The controls that the Solver and Print pages have for pasted text, and the reader's advice in terms of them.
import type { Rewording } from '../../catalogue.ts';
import { inLine, type READING, readingWords } from '../errors/reading.ts';
import formats from '../format-names.ts';

const CONTROLS = { readAs: 'Read as', clueOrder: 'Clue order', symbols: 'Symbols' };
const ORDERS = { clockwise: 'Clockwise', tblr: 'Top, bottom, left, right', trbl: 'Top, right, bottom, left' };

const under = (control: string, choice?: string): string =>
  choice ? `“${choice}” under “${control}”` : `“${control}”`;

const reading = {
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
      `read as a clue list in ${order} order; “Clue order” has the others${maybeSudoku ? ', and “Read as” can make it a 4×4 Sudoku' : ''}`,
  } as Rewording<typeof READING>,
  inLine,
};

export default reading;
