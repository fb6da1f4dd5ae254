import type { RuleWebWords } from '../../../rule-web-words.ts';

export default { picker: '各行・各列の公園の数' } satisfies RuleWebWords;
