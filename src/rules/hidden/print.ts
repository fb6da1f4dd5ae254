import { tellStreet } from '../../language/en/rules/hidden/print.ts';
import type { PrintPart } from '../../print/rule-part.ts';

const part: PrintPart = { street: [1, 3, 2, 4], tellStreet };

export default part;
