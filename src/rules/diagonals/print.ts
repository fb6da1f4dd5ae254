import type { PrintPart } from '../../print/rule-part.ts';

const part: PrintPart = { example: { diagonals: true } };

export default part;
