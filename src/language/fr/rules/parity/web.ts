import type { RuleWebWords } from '../../../rule-web-words.ts';

export default {
  help: 'Touchez une case une fois pour impair, deux fois pour pair, trois fois pour retirer la marque. Glissez depuis une marque pour la copier.',
  numbers: ['Impair', 'Pair'],
} satisfies RuleWebWords;
