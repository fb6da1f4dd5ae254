import type { RuleWebWords } from '../../../rule-web-words.ts';

export default {
  help: 'Tap a cell once for odd, again for even, and again for neither. Drag from a mark to copy it.',
  numbers: ['Odd', 'Even'],
} satisfies RuleWebWords;
