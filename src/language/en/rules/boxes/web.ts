import type { RuleWebWords } from '../../../rule-web-words.ts';

export default { picker: 'Boxes, wide × tall' } satisfies RuleWebWords;
