import type { RuleWebWords } from '../../../rule-web-words.ts';

export default {
  help: 'マスをタップするたびに、奇数、偶数、印なしと切り替わります。印からなぞると、同じ印をコピーできます。',
  numbers: ['奇数', '偶数'],
} satisfies RuleWebWords;
