// The sentences around reasons: where to look, what is left, routine crossing out, and mistakes.

import type { Struck } from '../../../data/facts.ts';
import type { House } from '../../../data/house.ts';
import type { Clue, Mark } from '../../../data/puzzle.ts';
import type { CrossingOut, Mistakes } from '../../facts/steps.ts';
import { listInWords } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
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

/** Longer lists of the cells that are crossed out from go unnamed. */
const MAX_SOURCES_NAMED = 4;

function whatToCrossOut({ sources, kinds, rareKinds }: CrossingOut, say: Phrases): string {
  if (sources.length === 0)
    return 'In each cell of row 1, cross out the heights that its column already has.';
  if (say.setting.parks > 1) {
    return `Wherever a ${listInWords([...kinds, ...rareKinds].map(houseNoun), 'or')} has a height, or all its parks, cross that out from its other cells.`;
  }
  const houses = listInWords([...kinds.map(houseNoun), ...rareKinds.map((kind) => `any ${houseNoun(kind)}`)]);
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

export function mistakes({ wrong, violation, lacking }: Mistakes, say: Phrases): string {
  const [answers, are] = wrong.length > 1 ? ['answers', 'are'] : ['answer', 'is'];
  const sentences = [
    wrong.length > 0 && `The ${answers} in ${say.cells(wrong)} ${are} wrong.`,
    violation,
    lacking.length > 0 && `The right candidate is missing from the notes of ${say.cells(lacking)}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
