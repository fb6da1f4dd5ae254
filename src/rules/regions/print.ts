import type { PrintPart } from '../../print/rule-part.ts';

const part: PrintPart = {
  isEvident: true,
  example: {
    regions: [
      [1, 1, 2, 2],
      [1, 3, 4, 2],
      [1, 3, 4, 2],
      [3, 3, 4, 4],
    ],
  },
};

export default part;
