// The sentences that only a walkthrough has: like steps merged, reminders, and suppositions.

import type { Struck } from '../../../data/facts.ts';
import { lineOf } from '../../facts/classic-clues.ts';
import type { Bound, BoundKind, Recalled, Supposed, TallestPlaced } from '../../facts/moves.ts';
import { cellsIn, valuesIn } from '../../facts/struck.ts';
import { laidOut, runOn } from '../../paragraphs.ts';
import type { Said } from '../../wording.ts';
import { capitalized, listInWords } from '../names.ts';
import { LAYOUT } from './layout.ts';
import { CLUE_ONE, distanceLessons, facingLesson, runnerUpLesson } from './lessons.ts';
import { joinClauses, type Phrases } from './phrases.ts';

export function bounds({ kind, bounds: all }: { kind: BoundKind; bounds: Bound[] }, say: Phrases): Said {
  const values = valuesIn(all.flatMap(({ struck }) => struck));
  const [value] = values;
  const clauses = all.map(({ clue, struck }, at) => {
    const name = say.about().clue(clue);
    if (values.length > 1) return `${name} rules out ${say.candidates(struck)}`;
    return `${name} keeps ${at === 0 && kind === 'distance-bound' ? say.the(value) : 'it'} out of ${say.cells(cellsIn(struck))}`;
  });
  const where = `Look at ${say.about().clue(all[0].clue)}.`;
  if (kind === 'distance-bound') {
    const idea = 'See which buildings are too tall to stand near it.';
    return {
      text: `${capitalized(joinClauses(clauses))}.`,
      lesson: all.flatMap(({ clue, struck }) => distanceLessons(clue, struck, say.about())),
      where,
      idea,
      isMinor: true,
    };
  }
  const text = `As ${say.the(value)} must be first or behind ${say.the(say.top)}, ${joinClauses(clauses)}.`;
  return { text, lesson: runnerUpLesson(say), where, idea: runnerUpLesson(say) };
}

/** A reason, after what it takes for granted: "So far, r1c1 is 1 or 2." */
export function given(recalled: Recalled | undefined, text: string, say: Phrases): string {
  if (!recalled) return text;
  const clauses = [
    ...recalled.places.map(
      ({ value, cells }) => `${say.the(value)} can only be in ${say.cells(cells, 'or')}`,
    ),
    ...recalled.held.map(({ cell, values }) => `${say.cell(cell)} is ${say.heights(values, 'or')}`),
    ...say.lossClauses(recalled.struck),
  ];
  return `So far, ${joinClauses(clauses)}. ${text}`;
}

export function tallestPlaced({ technique, marks, clues }: TallestPlaced, say: Phrases): Said {
  const top = say.the(say.top);
  if (technique === 'clue-one') {
    const text = `A clue of 1 sees only ${top}, so ${say.cells(marks)} are ${say.height(say.top)}.`;
    return { where: 'Look at the clues of 1.', idea: CLUE_ONE, text };
  }
  const lines = listInWords(clues.map((clue) => say.house(lineOf(clue))));
  return {
    where: `Look at ${lines}.`,
    idea: `Each clue needs room in front of ${top}.`,
    lesson: facingLesson(say),
    text: `The clues of ${lines} put ${top} in ${say.cells(marks)}.`,
  };
}

/** A case is one of two that agree; any other supposition is to fail. */
export function supposing(
  { cell, values, isCase, isNested }: Supposed & { isCase: boolean; isNested: boolean },
  say: Phrases,
): Said {
  const opening = isCase ? 'Say' : isNested ? 'Suppose further that' : 'Suppose';
  return { text: `${opening} ${say.cell(cell)} is ${say.heights(values, 'or')}.` };
}

/** `parts` are the sentences of each supposition: of one that fails, or of two that agree. */
export function argument(
  { cell, values, struck }: Supposed & { struck: Struck[] },
  parts: Said[][],
  say: Phrases,
): Said {
  const lesson = parts.flat().flatMap((said) => said.lesson ?? []);
  const where = `Look at ${say.cell(cell)}.`;
  if (parts.length === 1) {
    const idea = `Try a candidate of ${say.cell(cell)}, and follow the consequences until something breaks.`;
    return {
      where,
      idea,
      lesson,
      text: laidOut([...parts[0], { text: `So ${say.outcome(struck)}.`, isSequel: true }], LAYOUT),
    };
  }
  const opening = `Cell ${say.cell(cell)} is ${say.heights(values, 'or')}.`;
  return {
    where,
    idea: `Try both candidates of ${say.cell(cell)}, and see what follows either way.`,
    lesson,
    text: [
      opening,
      ...parts.map(
        (part) =>
          `- ${runOn(
            part.map(({ text }) => text),
            LAYOUT,
          )}`,
      ),
      `Either way, ${say.outcome(struck)}.`,
    ].join('\n'),
  };
}
