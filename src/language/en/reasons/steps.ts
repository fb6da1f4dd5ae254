// The sentences around reasons: where to look, what is left, routine crossing out, mistakes and endings.
import type { Struck } from '../../../data/facts.ts';
import type { House } from '../../../data/house.ts';
import type { Cell, Clue, Mark } from '../../../data/puzzle.ts';
import { listInWords } from '../names.ts';
import type { Phrases } from './phrases.ts';

export function whereToLook(
  { house, clues }: { house?: House; clues: readonly Clue[] },
  say: Phrases,
): string {
  if (!house) return 'Look at the whole grid.';
  if (clues.length === 1) return `Look at ${say.clue(clues[0])}.`;
  return `Look at ${say.house(house)}${clues.length > 1 ? ' and both its clues' : ''}.`;
}

function eachFor(marks: readonly Mark[], say: Phrases): string {
  return listInWords(marks.map((mark) => `${say.height(mark.value)} for ${say.cell(mark)}`));
}

export function withLeftovers(text: string, struck: readonly Struck[], say: Phrases): string {
  const marks = struck.flatMap(({ cell, left }) => (left === undefined ? [] : { ...cell, value: left }));
  return marks.length > 0 ? `${text} That leaves only ${eachFor(marks, say)}.` : text;
}

/** "Candidates in row 3: 1/2, 5, 3/4." */
export function lineNotes(
  { house, candidates }: { house: House; candidates: number[][] },
  say: Phrases,
): string {
  const notes = candidates.map((values) => values.map((value) => say.symbol(value)).join('/'));
  return `Candidates in ${say.house(house)}: ${notes.join(', ')}.`;
}

interface CrossingOut {
  /** The decided cells to start from. None, where givens outside the cells to fill do the excluding. */
  sources: Mark[];
  /** The kinds of house that every cell lies in, and those that only some do. */
  kinds: string[];
  rareKinds: string[];
  /** The cells left with one candidate, and if those were followed up, the ones that they leave in turn. */
  left: Mark[];
  leftInTurn?: Mark[];
}

/** Longer lists of the cells that are crossed out from go unnamed. */
const MAX_SOURCES_NAMED = 4;

function whatToCrossOut({ sources, kinds, rareKinds }: CrossingOut, say: Phrases): string {
  if (sources.length === 0)
    return 'In each cell of row 1, cross out the heights that its column already has.';
  if (say.setting.parks > 1) {
    return `Wherever a ${listInWords([...kinds, ...rareKinds], 'or')} has a height, or all its parks, cross that out from its other cells.`;
  }
  const houses = listInWords([...kinds, ...rareKinds.map((kind) => `any ${kind}`)]);
  if (sources.length > MAX_SOURCES_NAMED)
    return `Cross out what each decided cell holds from the rest of its ${houses}.`;
  const named = listInWords(sources.map((mark) => `${say.the(mark.value)} of ${say.cell(mark)}`));
  return `Cross out ${named}${sources.length > 1 ? ', each' : ''} from the rest of its ${houses}.`;
}

export function crossingOut(facts: CrossingOut, say: Phrases): string {
  const { left, leftInTurn } = facts;
  const sentences = [whatToCrossOut(facts, say)];
  if (left.length > 0) sentences.push(`That leaves only ${eachFor(left, say)}.`);
  if (leftInTurn) {
    const more = leftInTurn.length > 0 ? `, which in turn leaves ${eachFor(leftInTurn, say)}` : '';
    sentences.push(`Do the same for each new answer${more}.`);
  }
  return sentences.join(' ');
}

interface Mistakes {
  wrong: Cell[];
  /** The rule that the answers break outright, already in words. */
  violation?: string;
  /** Cells whose notes lack the right value. */
  lacking: Cell[];
}

export function mistakes({ wrong, violation, lacking }: Mistakes, say: Phrases): string {
  const [answers, are] = wrong.length > 1 ? ['answers', 'are'] : ['answer', 'is'];
  const sentences = [
    wrong.length > 0 && `The ${answers} in ${say.cells(wrong)} ${are} wrong.`,
    violation,
    lacking.length > 0 && `The right candidate is missing from the notes of ${say.cells(lacking)}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

export const CONTRADICTION_TITLE = 'Contradiction';

const SEVERAL =
  'This puzzle has several solutions, so reasoning alone cannot finish it. Is a clue or a given missing?';

/** What is said when there is no step to give. */
export const HINT_STATUSES = {
  solved: 'The puzzle is solved.',
  multiple: SEVERAL,
  unsolvable: 'This puzzle has no solution. Was a clue or a given copied wrongly?',
  unknown: 'No hint was found within the limit.',
};

/** What is said after the last step or move. */
export function ending(status: keyof typeof HINT_STATUSES, steps: number, contradiction?: string): string {
  if (status === 'solved') return 'Solved.';
  if (status === 'unknown') return 'The limit ran out before the explanation was complete.';
  if (contradiction) return `${contradiction}\nSo this puzzle has no solution.`;
  return status === 'unsolvable' || steps === 0
    ? HINT_STATUSES[status]
    : `These steps hold in every solution. ${SEVERAL}`;
}

export const KEY_MOVE = 'Key move.';

type Walked = { moves: readonly unknown[] } & (
  | { status: 'mistake'; text: string }
  | { status: keyof typeof HINT_STATUSES; contradiction?: { text: string } }
);

export function walkthroughEnding(walked: Walked): string {
  return walked.status === 'mistake'
    ? walked.text
    : ending(walked.status, walked.moves.length, walked.contradiction?.text);
}
