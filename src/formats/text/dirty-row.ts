// A spreadsheet's row with one cell that holds something else, such as `n/a` or `#REF!`. Taken for a title, it
// would leave a grid that is one row short, and a message that misses the cause.
import { unwrapped } from '../input/characters.ts';
import { isBlank, wholeNumber } from './cells.ts';
import { hasSideLabel } from './labels.ts';
import { lineOfKind, type TypedLine } from './typed-line.ts';

const SUDOKU_WIDTH = 9;

/** `lacksRows` tells whether a sheet of this width is under way above and unfinished. */
export function dirtyRow(
  number: number,
  text: string,
  lacksRows: (width: number) => boolean,
): TypedLine | undefined {
  const delimiter = /[,;\t]/.exec(text)?.[0];
  if (!delimiter || /[|[\]\u2500-\u257f]|\s(?:#\s|\/\/)/.test(text)) return undefined;
  const cells = text.split(delimiter).map(unwrapped);
  const odd = cells.filter((cell) => cell.length > 1 && !isBlank(cell) && !(wholeNumber(cell) >= 0));
  if (cells.length < 4 || odd.length !== 1 || /[,;\t]/.test(odd[0]) || hasSideLabel(text, true))
    return undefined;
  // With nothing above it, only the numbers beside the odd cell tell a row from a title.
  const isRow =
    (cells.length === SUDOKU_WIDTH && cells.filter(Boolean).length > 2) || lacksRows(cells.length);
  return isRow ? { ...lineOfKind('row', number, text), cells, layout: 'delimited' } : undefined;
}
