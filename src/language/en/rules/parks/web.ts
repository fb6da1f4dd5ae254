import type { RuleWebWords } from '../../../rule-web-words.ts';

export default { picker: 'Parks in each line' } satisfies RuleWebWords;
