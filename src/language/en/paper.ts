// What is printed in worksheets and books beside the rules, and what their pages are called.
import type {
  PageContents,
  PageFacts,
  PaperWord,
  StreetFacts,
  Unanswered,
  WorkedFeature,
} from '../facts/paper.ts';
import { listInWords } from './names.ts';
import { asHidden, NO_ANSWER } from './paper-phrases.ts';
import { RULE_PARTS } from './rules/print.generated.ts';

const LEGEND: Record<WorkedFeature, string> = {
  coordinates: 'r1c2 is row 1, column 2.',
  letters: 'Letters name the cells in each picture.',
  clues: 'A black arrowhead marks the clue to look from.',
  seen: 'Grey towers are seen.',
  pencilMarks: 'Small numbers are what a cell may still hold.',
  cases: 'A small row of towers has a tick if it fits, and a cross if not.',
  links: 'A solid arrow joins two of which at least one is true; a dashed one, two of which at most one is.',
};

const PAGE_NAMES = {
  rules: 'the rules',
  key: 'answers',
  title: 'the title page',
  imprint: 'the imprint',
  contents: 'the contents',
  blank: 'blank',
};

function contentsInWords(contents: PageContents): string {
  if (contents.kind === 'worked') return `worked solution of puzzle ${contents.number}`;
  if (contents.kind === 'chapter') return `the opening of the chapter ${contents.title}`;
  if (contents.kind !== 'puzzles') return PAGE_NAMES[contents.kind];
  const { first, last } = contents;
  return last > first ? `puzzles ${first} to ${last}` : `puzzle ${first}`;
}

export default {
  /** A user may replace these one by one, so the phrases below are handed the word to use. Up to 40 characters. */
  words: {
    name: 'Name',
    date: 'Date',
    sheet: 'Sheet',
    answers: 'Answers',
    page: 'page',
    number: 'No.',
    easy: 'easy',
    medium: 'medium',
    hard: 'hard',
    expert: 'expert',
    extreme: 'extreme',
    by: 'by',
    contents: 'Contents',
    rules: 'How to play',
    chapter: 'Chapter',
    puzzles: 'Puzzles',
  } satisfies Record<PaperWord, string>,
  sheet: (word: string, number: number): string => `${word} ${number}`,
  /** `pages` is "12", or now and then "12–13". */
  page: (word: string, pages: string): string => `${word} ${pages}`,
  /** In the built-in collection. */
  number: (word: string, number: number): string => `${word} ${number}`,
  chapter: (word: string, number: number): string => `${word} ${number}`,
  /** A puzzle's setter. */
  by: (word: string, author: string): string => `${word} ${author}`,
  /** "Puzzles 1–34". `first` may equal `last`. */
  puzzles: (word: string, first: number, last: number): string =>
    `${word} ${first}${last > first ? `–${last}` : ''}`,
  /** At the foot of a book's page: "Answers: page 171". */
  answersAt: (word: string, page: string): string => `${word}: ${page}`,
  /** "parks: 2". */
  ruleAmount: (rule: string, amount: number): string => `${rule}: ${amount}`,

  /** Under a book's title, unless the user gives another. */
  subtitle({ count, smallest, largest }: { count: number; smallest: number; largest: number }): string {
    const [from, to] = [smallest, largest].map((size) => `${size}×${size}`);
    return `${count} puzzle${count === 1 ? '' : 's'}, ${from === to ? from : `from ${from} to ${to}`}`;
  },
  /** Under the two grids on a book's page of rules. */
  samplePuzzle: 'A puzzle',
  sampleSolution: 'Its solution',
  /** Ends that page, if every puzzle has been found to have one solution. */
  oneSolution: 'Every puzzle has exactly one solution, which reasoning alone will find.',

  /** In the key. */
  noAnswer: (status: Unanswered): string => `No answer: this puzzle ${NO_ANSWER[status]}.`,

  /** `number` is left out if it is the only one. The next four give the remark. */
  example: (remark: string, number?: number): string => `Example${number ? ` ${number}` : ''}: ${remark}.`,
  countingStreet: ({ clue, seen, hidden }: StreetFacts): string =>
    `you see ${clue} buildings (the ${listInWords(seen.map(String))}), ${asHidden(hidden)}`,
  /** For each kind of clue that has an example of its own. */
  streets: RULE_PARTS,
  /** For any other. `finding` is from the rule's prose: "sees 3 buildings". */
  otherStreet: ({ hidden }: StreetFacts, finding: string): string =>
    `the clue ${finding}, ${asHidden(hidden)}`,
  finishedGrid: 'a finished 4×4 grid',

  workedSolution: 'Worked solution',
  workedSolutions: 'Worked solutions',
  keyMove: 'Key move',
  /** Tells how to read the pictures of a worked solution, which have these things. */
  workedLegend: (features: readonly WorkedFeature[]): string =>
    ['New answers are ringed.', ...features.map((feature) => LEGEND[feature])].join(' '),

  /** For screen readers. */
  pageDescription: ({ page, pageCount, contents }: PageFacts): string =>
    `Page ${page} of ${pageCount}: ${contents.sheet ? `${contents.sheet} · ` : ''}${contentsInWords(contents)}`,
};
