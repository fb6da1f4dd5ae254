import type { PrintPart } from '../../print/rule-part.ts';

const part: PrintPart = {
  isEvident: true,
  example: {
    parity: [
      [1, 0, 0, 2],
      [0, 0, 1, 0],
      [0, 0, 2, 0],
      [2, 0, 0, 1],
    ],
  },
};

export default part;
