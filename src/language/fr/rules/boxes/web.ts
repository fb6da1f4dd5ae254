import type { RuleWebWords } from '../../../rule-web-words.ts';

export default { picker: 'Blocs, largeur × hauteur' } satisfies RuleWebWords;
