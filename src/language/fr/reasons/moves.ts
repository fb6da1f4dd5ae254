// The sentences that only a walkthrough has: like steps merged, reminders, and suppositions.

import type { Struck } from '../../../data/facts.ts';
import { lineOf } from '../../facts/classic-clues.ts';
import type { Bound, BoundKind, Recalled, Supposed, TallestPlaced } from '../../facts/moves.ts';
import { valuesIn } from '../../facts/struck.ts';
import { laidOut, runOn } from '../../paragraphs.ts';
import type { Said } from '../../wording.ts';
import { de } from '../grammar.ts';
import { capitalized, listInWords } from '../names.ts';
import { LAYOUT } from './layout.ts';
import { CLUE_ONE, distanceLessons, facingLesson, runnerUpLesson } from './lessons.ts';
import { joinClauses, type Phrases } from './phrases.ts';

export function bounds({ kind, bounds: all }: { kind: BoundKind; bounds: Bound[] }, say: Phrases): Said {
  const values = valuesIn(all.flatMap(({ struck }) => struck));
  const [value] = values;
  const clauses = all.map(({ clue, struck }, at) => {
    const name = say.about().clue(clue);
    if (values.length > 1) return `${name} exclut ${say.candidates(struck)}`;
    return `${name} ${at === 0 && kind === 'distance-bound' ? `exclut ${say.one(value)}` : 'l’exclut'} de ${say.losers(struck)}`;
  });
  const where = `Regardez ${say.about().clue(all[0].clue)}.`;
  if (kind === 'distance-bound') {
    return {
      text: `${capitalized(joinClauses(clauses))}.`,
      lesson: all.flatMap(({ clue, struck }) => distanceLessons(clue, struck, say.about())),
      where,
      idea: 'Cherchez les immeubles trop hauts pour être près de lui.',
      isMinor: true,
    };
  }
  const text = `Comme ${say.the(value)} doit être en tête ou derrière ${say.the(say.top)}, ${joinClauses(clauses)}.`;
  return { text, lesson: runnerUpLesson(say), where, idea: runnerUpLesson(say) };
}

/** A reason, after what it takes for granted. */
export function given(recalled: Recalled | undefined, text: string, say: Phrases): string {
  if (!recalled) return text;
  const clauses = [
    ...recalled.places.map(({ value, cells }) => say.confined(value, cells)),
    ...recalled.held.map(({ cell, values }) => say.is(cell, ...values)),
    ...say.lossClauses(recalled.struck),
  ];
  return `À ce stade, ${joinClauses(clauses)}. ${text}`;
}

export function tallestPlaced({ technique, marks, clues }: TallestPlaced, say: Phrases): Said {
  const top = say.the(say.top);
  if (technique === 'clue-one') {
    const text = `Un indice 1 ne voit que ${top} : on le place en ${say.cells(marks)}.`;
    return { where: 'Regardez les indices 1.', idea: CLUE_ONE, text };
  }
  const lines = clues.map((clue) => say.house(lineOf(clue)));
  return {
    where: `Regardez ${listInWords(lines)}.`,
    idea: `Chaque indice a besoin de place devant ${top}.`,
    lesson: facingLesson(say),
    text: `Les indices ${listInWords(lines.map(de))} placent ${top} en ${say.cells(marks)}.`,
  };
}

/** A case is one of two that agree; any other supposition is to fail. */
export function supposing(
  { cell, values, isCase, isNested }: Supposed & { isCase: boolean; isNested: boolean },
  say: Phrases,
): Said {
  const opening = isCase ? 'Admettons' : isNested ? 'Supposons en outre' : 'Supposons';
  return { text: `${opening} que ${say.cell(cell)} contienne ${say.anyOf(values)}.` };
}

/** `parts` are the sentences of each supposition: of one that fails, or of two that agree. */
export function argument(
  { cell, values, struck }: Supposed & { struck: Struck[] },
  parts: Said[][],
  say: Phrases,
): Said {
  const lesson = parts.flat().flatMap((said) => said.lesson ?? []);
  const where = `Regardez ${say.cell(cell)}.`;
  if (parts.length === 1) {
    return {
      where,
      idea: `Essayez un candidat de ${say.cell(cell)}, et suivez les conséquences jusqu’à une contradiction.`,
      lesson,
      text: laidOut([...parts[0], { text: `Donc ${say.outcome(struck)}.`, isSequel: true }], LAYOUT),
    };
  }
  const cases = parts.map((part) => part.map(({ text }) => text));
  return {
    where,
    idea: `Essayez les deux candidats de ${say.cell(cell)}, et voyez ce qui en découle dans les deux cas.`,
    lesson,
    text: [
      `La case ${say.is(cell, ...values)}.`,
      ...cases.map((texts) => `- ${runOn(texts, LAYOUT)}`),
      `Dans les deux cas, ${say.outcome(struck)}.`,
    ].join('\n'),
  };
}
