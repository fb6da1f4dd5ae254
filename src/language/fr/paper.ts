// What is printed in worksheets and books beside the rules, and what their pages are called.
import type English from '../en/paper.ts';
import type { PageContents, WorkedFeature } from '../facts/paper.ts';
import type { Shape } from '../shape.ts';
import { counted, LEVEL_NAMES } from './names.ts';
import { asHidden, buildings, NO_ANSWER } from './paper-phrases.ts';
import { RULE_PARTS } from './rules/print.generated.ts';

const LEGEND: Record<WorkedFeature, string> = {
  coordinates: 'L1C2 désigne la case de la ligne 1, colonne 2.',
  letters: 'Des lettres désignent les cases sur chaque figure.',
  clues: 'Une pointe de flèche noire signale l’indice d’où l’on regarde.',
  seen: 'Les immeubles gris sont visibles.',
  pencilMarks: 'Les petits chiffres sont les valeurs encore possibles d’une case.',
  cases: 'Une petite rangée d’immeubles porte une coche si elle convient, une croix sinon.',
  links:
    'Une flèche pleine relie deux candidats dont au moins un est vrai ; une flèche en pointillé, deux dont au plus un est vrai.',
};

const PAGE_NAMES = {
  rules: 'les règles',
  key: 'solutions',
  title: 'la page de titre',
  imprint: 'les mentions légales',
  contents: 'le sommaire',
  blank: 'page blanche',
};

function contentsInWords(contents: PageContents): string {
  if (contents.kind === 'worked') return `corrigé de la grille ${contents.number}`;
  if (contents.kind === 'chapter') return `l’ouverture du chapitre ${contents.title}`;
  if (contents.kind !== 'puzzles') return PAGE_NAMES[contents.kind];
  const { first, last } = contents;
  return last > first ? `grilles ${first} à ${last}` : `grille ${first}`;
}

export default {
  words: {
    name: 'Nom',
    date: 'Date',
    sheet: 'Fiche',
    answers: 'Solutions',
    page: 'page',
    number: 'N°',
    ...LEVEL_NAMES,
    by: 'par',
    contents: 'Sommaire',
    rules: 'Règle du jeu',
    chapter: 'Chapitre',
    puzzles: 'Grilles',
  },
  sheet: (word, number) => `${word} ${number}`,
  page: (word, pages) => `${word} ${pages}`,
  number: (word, number) => `${word} ${number}`,
  chapter: (word, number) => `${word} ${number}`,
  by: (word, author) => `${word} ${author}`,
  puzzles: (word, first, last) => `${word} ${first}${last > first ? `–${last}` : ''}`,
  answersAt: (word, page) => `${word} : ${page}`,
  ruleAmount: (rule, amount) => `${rule} : ${amount}`,

  subtitle({ count, smallest, largest }) {
    const [from, to] = [smallest, largest].map((size) => `${size}×${size}`);
    return `${counted(count, 'grille')}${from === to ? ` ${from}` : `, du ${from} au ${to}`}`;
  },
  samplePuzzle: 'Une grille',
  sampleSolution: 'Sa solution',
  oneSolution: 'Chaque grille a une solution unique, que le raisonnement suffit à trouver.',

  noAnswer: (status) => `Pas de corrigé : cette grille ${NO_ANSWER[status]}.`,

  example: (remark, number) => `Exemple${number ? ` ${number}` : ''} : ${remark}.`,
  countingStreet: ({ clue, seen, hidden }) =>
    `on voit ${counted(clue, 'immeuble')} (${buildings(seen)}), ${asHidden(hidden)}`,
  streets: RULE_PARTS,
  otherStreet: ({ hidden }, finding) => `l’indice ${finding}, ${asHidden(hidden)}`,
  finishedGrid: 'une grille 4×4 terminée',

  workedSolution: 'Corrigé détaillé',
  workedSolutions: 'Corrigés détaillés',
  keyMove: 'Coup décisif',
  workedLegend: (features) =>
    ['Les nouvelles réponses sont entourées.', ...features.map((feature) => LEGEND[feature])].join(' '),

  pageDescription: ({ page, pageCount, contents }) =>
    `Page ${page} sur ${pageCount} : ${contents.sheet ? `${contents.sheet} · ` : ''}${contentsInWords(contents)}`,
} satisfies Shape<typeof English>;
