import type { PrintPart } from '../../print/rule-part.ts';

const part: PrintPart = {
  isEvident: true,
  example: {
    signs: [
      [
        { row: 0, col: 0 },
        { row: 0, col: 1 },
      ],
      [
        { row: 1, col: 2 },
        { row: 0, col: 2 },
      ],
      [
        { row: 3, col: 3 },
        { row: 3, col: 2 },
      ],
    ],
  },
};

export default part;
