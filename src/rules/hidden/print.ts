import type { PrintPart } from '../../print/rule-part.ts';

const part: PrintPart = { street: [1, 3, 2, 4] };

export default part;
