import type { RuleWebWords } from '../../../rule-web-words.ts';

export default {
  help: 'Glissez de la case la plus grande vers la plus petite, ou touchez la plus grande près de leur bord commun. Recommencez pour retirer le signe.',
} satisfies RuleWebWords;
