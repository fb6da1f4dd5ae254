import type { PrintPart } from '../../print/rule-part.ts';

const part: PrintPart = { isEvident: true, example: { box: [2, 2] } };

export default part;
