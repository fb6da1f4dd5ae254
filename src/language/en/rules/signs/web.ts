import type { RuleWebWords } from '../../../rule-web-words.ts';

export default {
  help: 'Drag from the higher cell to the lower, or tap in the higher one near their edge. Do it again to remove the sign.',
} satisfies RuleWebWords;
