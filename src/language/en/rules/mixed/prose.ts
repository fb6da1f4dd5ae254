import type { RuleProse } from '../../../rule-prose.ts';
import { counted } from '../../names.ts';

export default {
  name: 'mixed information',
  summary: 'A clue is the number of buildings that you see, or the height of the first one, or both.',
  clue: {
    tells: 'either how many buildings you see, or the height of the first one, or both,',
    finds: ([seen, first = seen]) => `sees ${counted(seen, 'building')}, and the first is ${first} high`,
  },
} satisfies RuleProse;
