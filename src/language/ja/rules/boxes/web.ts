import type { RuleWebWords } from '../../../rule-web-words.ts';

export default { picker: 'ブロック（幅×高さ）' } satisfies RuleWebWords;
