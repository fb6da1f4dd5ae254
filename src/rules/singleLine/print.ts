import type { PrintPart } from '../../print/rule-part.ts';

const part: PrintPart = {
  wordKey: 'line',
  example: {
    singleLine: true,
    left: [4, 0, 0, 0],
    givens: [
      [0, 0, 0, 0],
      [3, 0, 1, 0],
      [0, 3, 2, 0],
      [0, 1, 0, 0],
    ],
  },
};

export default part;
