import type { PrintPart } from '../../print/rule-part.ts';

const part: PrintPart = { amount: ({ parks }) => parks };

export default part;
