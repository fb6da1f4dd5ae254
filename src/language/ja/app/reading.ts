// The controls that the Solver and Print pages have for pasted text, and the reader's advice in terms of them.
import type English from '../../en/app/reading.ts';
import type { Shape } from '../../shape.ts';
import { inLine, ORDER_NAMES, readingWords } from '../errors/reading.ts';
import formats from '../format-names.ts';

const CONTROLS = { readAs: '読み取り形式', clueOrder: '手がかりの順序', symbols: '記号' };

const under = (control: string, choice?: string): string =>
  `「${control}」${choice ? `で「${choice}」` : ''}`;

const reading: Shape<typeof English> = {
  ...CONTROLS,
  orders: ORDER_NAMES,
  formats,
  advice: {
    ...readingWords({
      order: (order) => under(CONTROLS.clueOrder, order && ORDER_NAMES[order]),
      format: (name) => under(CONTROLS.readAs, formats[name as keyof typeof formats]),
      symbols: (alphabet) => under(CONTROLS.symbols, alphabet),
    }),
    // The control lists the other orders itself.
    'order-assumed': ({ order, maybeSudoku }) =>
      `「${ORDER_NAMES[order]}」の順に並んだ手がかりとして読みました。順序は${under(CONTROLS.clueOrder)}で変えられます${maybeSudoku ? `。${under(CONTROLS.readAs)}で4×4のナンプレにもできます` : ''}`,
  },
  inLine,
};

export default reading;
