import type { WebPart } from '../../web/solver/state/part.ts';
import { pieceAt, withValueAt } from '../../web/solver/state/pieces.ts';
import { EVEN, ODD } from './model.ts';

const part: WebPart = {
  tool: {
    tap: (pieces, cell) => withValueAt(pieces, cell, ((pieceAt(pieces, cell)?.value ?? 0) + 1) % (EVEN + 1)),
    drag(pieces, from, to) {
      const value = pieceAt(pieces, from)?.value ?? ODD;
      return withValueAt(withValueAt(pieces, from, value), to, value);
    },
    number: { range: () => [ODD, EVEN], type: withValueAt },
  },
};

export default part;
