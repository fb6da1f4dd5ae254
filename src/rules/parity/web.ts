import type { WebPart } from '../../web/solver/state/part.ts';
import { pieceAt, withValueAt } from '../../web/solver/state/pieces.ts';
import { EVEN, ODD } from './model.ts';

const part: WebPart = {
  tool: {
    help: 'Tap a cell once for odd, again for even, and again for neither. Drag from a mark to copy it.',
    tap: (pieces, cell) => withValueAt(pieces, cell, ((pieceAt(pieces, cell)?.value ?? 0) + 1) % (EVEN + 1)),
    drag(pieces, from, to) {
      const value = pieceAt(pieces, from)?.value ?? ODD;
      return withValueAt(withValueAt(pieces, from, value), to, value);
    },
    number: { range: () => [ODD, EVEN], names: ['Odd', 'Even'], type: withValueAt },
  },
};

export default part;
