// What is printed in worksheets and books beside the rules, and what their pages are called.

import type English from '../en/paper.ts';
import type { PageContents, WorkedFeature } from '../facts/paper.ts';
import type { Shape } from '../shape.ts';
import { LEVEL_NAMES } from './names.ts';
import { asHidden, NO_ANSWER, theHeights } from './paper-phrases.ts';
import { RULE_PARTS } from './rules/print.generated.ts';

const LEGEND: Record<WorkedFeature, string> = {
  coordinates: 'Z1S2 heißt Zeile 1, Spalte 2.',
  letters: 'Buchstaben benennen die Felder im jeweiligen Bild.',
  clues: 'Eine schwarze Pfeilspitze zeigt, von welcher Randzahl aus du blickst.',
  seen: 'Graue Häuser sind sichtbar.',
  pencilMarks: 'Kleine Zahlen zeigen, was in einem Feld noch möglich ist.',
  cases: 'Eine kleine Häuserreihe hat einen Haken, wenn sie passt, sonst ein Kreuz.',
  links:
    'Von den Enden eines durchgezogenen Pfeils stimmt mindestens eines, von denen eines gestrichelten höchstens eines.',
};

const PAGE_NAMES = {
  rules: 'Regeln',
  key: 'Lösungen',
  title: 'Titelblatt',
  imprint: 'Impressum',
  contents: 'Inhalt',
  blank: 'leer',
};

function contentsInWords(contents: PageContents): string {
  if (contents.kind === 'worked') return `Lösungsweg zu Rätsel ${contents.number}`;
  if (contents.kind === 'chapter') return `Anfang des Kapitels ${contents.title}`;
  if (contents.kind !== 'puzzles') return PAGE_NAMES[contents.kind];
  const { first, last } = contents;
  return last > first ? `Rätsel ${first} bis ${last}` : `Rätsel ${first}`;
}

const labelled = (word: string, what: string | number): string => `${word} ${what}`;

export default {
  words: {
    name: 'Name',
    date: 'Datum',
    sheet: 'Blatt',
    answers: 'Lösungen',
    page: 'Seite',
    number: 'Nr.',
    ...LEVEL_NAMES,
    by: 'von',
    contents: 'Inhalt',
    rules: 'So geht’s',
    chapter: 'Kapitel',
    puzzles: 'Rätsel',
  },
  sheet: labelled,
  page: labelled,
  number: labelled,
  chapter: labelled,
  by: labelled,
  puzzles: (word, first, last) => `${word} ${first}${last > first ? `–${last}` : ''}`,
  answersAt: (word, page) => `${word}: ${page}`,
  ruleAmount: (rule, amount) => `${rule}: ${amount}`,

  subtitle({ count, smallest, largest }) {
    const [from, to] = [smallest, largest].map((size) => `${size}×${size}`);
    return `${count} Rätsel ${from === to ? `der Größe ${from}` : `von ${from} bis ${to}`}`;
  },
  samplePuzzle: 'Ein Rätsel',
  sampleSolution: 'Seine Lösung',
  oneSolution: 'Jedes Rätsel hat genau eine Lösung, die du allein mit Logik findest.',

  noAnswer: (status) => `Ohne Auflösung: Dieses Rätsel ${NO_ANSWER[status]}.`,

  example: (remark, number) => `Beispiel${number ? ` ${number}` : ''}: ${remark}.`,
  countingStreet: ({ clue, seen, hidden }) =>
    `Du siehst ${clue} Häuser (${theHeights(seen)}), ${asHidden(hidden)}`,
  streets: RULE_PARTS,
  otherStreet: ({ hidden }, finding) => `Die Randzahl ${finding}, ${asHidden(hidden)}`,
  finishedGrid: 'ein gelöstes 4×4-Gitter',

  workedSolution: 'Lösungsweg',
  workedSolutions: 'Lösungswege',
  keyMove: 'Schlüsselzug',
  workedLegend: (features) =>
    ['Neue Einträge sind eingekreist.', ...features.map((feature) => LEGEND[feature])].join(' '),

  pageDescription: ({ page, pageCount, contents }) =>
    `Seite ${page} von ${pageCount}: ${contents.sheet ? `${contents.sheet} · ` : ''}${contentsInWords(contents)}`,
} satisfies Shape<typeof English>;
