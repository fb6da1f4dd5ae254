import { tellStreet } from '../../language/en/rules/sums/print.ts';
import type { PrintPart } from '../../print/rule-part.ts';

const part: PrintPart = { tellStreet };

export default part;
