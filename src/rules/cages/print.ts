import type { PrintPart } from '../../print/rule-part.ts';

const part: PrintPart = {
  isEvident: true,
  example: {
    cages: [
      {
        sum: 3,
        cells: [
          { row: 0, col: 0 },
          { row: 0, col: 1 },
        ],
      },
      {
        sum: 9,
        cells: [
          { row: 0, col: 2 },
          { row: 0, col: 3 },
          { row: 1, col: 3 },
        ],
      },
      {
        sum: 7,
        cells: [
          { row: 1, col: 0 },
          { row: 2, col: 0 },
        ],
      },
      {
        sum: 5,
        cells: [
          { row: 3, col: 1 },
          { row: 3, col: 2 },
        ],
      },
    ],
  },
};

export default part;
