// The reader's advice, in terms of the controls that the Solver and Print pages have for pasted text.
import { FORMAT_DESCRIPTIONS, type FormatName } from '../../formats/names.ts';
import { type Rewording, reworded } from '../../language/catalogue.ts';
import { inLine, type READING, readingWords } from '../../language/en/errors/reading.ts';
import type { ClueOrder } from '../../model/clue-order.ts';
import { messageOf } from './client.ts';

export const ORDER_NAMES: Record<ClueOrder, string> = {
  clockwise: 'Clockwise',
  tblr: 'Top, bottom, left, right',
  trbl: 'Top, right, bottom, left',
};

const under = (control: string, choice?: string): string =>
  choice ? `“${choice}” under “${control}”` : `“${control}”`;

const WITH_CONTROLS: Rewording<typeof READING> = {
  ...readingWords({
    order: (order) => under('Clue order', order && ORDER_NAMES[order]),
    format: (name) => under('Read as', FORMAT_DESCRIPTIONS[name as FormatName]),
    symbols: (alphabet) => under('Symbols', alphabet),
  }),
  // The control lists the other orders itself.
  'order-assumed': ({ order, maybeSudoku }) =>
    `read as a clue list in ${order} order; “Clue order” has the others${maybeSudoku ? ', and “Read as” can make it a 4×4 Sudoku' : ''}`,
};

/** An error or a warning of the reader, as a sentence for such a page. */
export function readingMessageOf(news: unknown): string {
  const { code, facts } = Object(news);
  const text = reworded(WITH_CONTROLS, { code, facts });
  return messageOf(text && facts.line ? inLine(facts.line, text) : (text ?? news));
}
