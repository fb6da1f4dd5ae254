import type { RuleWebWords } from '../../../rule-web-words.ts';

export default { picker: 'Parcs par ligne' } satisfies RuleWebWords;
