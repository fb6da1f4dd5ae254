import { isSameCell } from '../../web/board/places.ts';
import type { WebPart } from '../../web/solver/state/part.ts';
import { pieceAt } from '../../web/solver/state/pieces.ts';

const part: WebPart = {
  tool: {
    between(pieces, higher, lower) {
      const old = pieces.find((piece) => pieceAt([piece], higher) && pieceAt([piece], lower));
      const others = pieces.filter((piece) => piece !== old);
      return old && isSameCell(old.cells[0], lower)
        ? others
        : [...others, { cells: [lower, higher], value: 0 }];
    },
  },
};

export default part;
