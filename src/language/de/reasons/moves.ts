// The sentences that only a walkthrough has: like steps merged, reminders, and suppositions.
import type { Struck } from '../../../data/facts.ts';
import { lineOf } from '../../facts/classic-clues.ts';
import type { Bound, BoundKind, Recalled, Supposed, TallestPlaced } from '../../facts/moves.ts';
import { valuesIn } from '../../facts/struck.ts';
import { laidOut, runOn } from '../../paragraphs.ts';
import type { Said } from '../../wording.ts';
import { capitalized, listInWords } from '../names.ts';
import { joinClauses, plain } from './clauses.ts';
import { LAYOUT } from './layout.ts';
import { CLUE_ONE, distanceLessons, facingLesson, roomInFront, runnerUpLesson } from './lessons.ts';
import type { Phrases } from './phrases.ts';

export function bounds({ kind, bounds: all }: { kind: BoundKind; bounds: Bound[] }, say: Phrases): Said {
  const [value] = valuesIn(all.flatMap(({ struck }) => struck));
  const bans = capitalized(
    joinClauses(
      all.map(({ clue, struck }) => `${say.about().clue(clue)} verbietet ${say.candidates(struck)}`),
    ),
  );
  const where = `Schau auf ${say.about().clue(all[0].clue)}.`;
  if (kind === 'distance-bound') {
    return {
      text: `${bans}.`,
      lesson: all.flatMap(({ clue, struck }) => distanceLessons(clue, struck, say.about())),
      where,
      idea: 'Prüfe, welche Häuser zu hoch sind, um nah an dieser Randzahl zu stehen.',
      isMinor: true,
    };
  }
  const text = `${capitalized(say.the(value))} muss ganz vorn oder hinter ${say.the(say.top, 'dat')} stehen: ${bans}.`;
  return { text, lesson: runnerUpLesson(say), where, idea: runnerUpLesson(say) };
}

/** A reason, after what it takes for granted: "Bisher gilt: Z1S1 ist 1 oder 2." */
export function given(recalled: Recalled | undefined, text: string, say: Phrases): string {
  if (!recalled) return text;
  const clauses = [
    ...recalled.places.map(
      ({ value, cells }) => `${say.the(value)} ${say.can(value)} nur in ${say.cells(cells, 'oder')} stehen`,
    ),
    ...recalled.held.map(({ cell, values }) => plain(say.is(cell, ...values))),
    ...say.lossClauses(recalled.struck).map(plain),
  ];
  const known = joinClauses(clauses);
  return `Bisher gilt: ${recalled.places.length > 0 ? capitalized(known) : known}. ${text}`;
}

export function tallestPlaced({ technique, marks, clues }: TallestPlaced, say: Phrases): Said {
  const top = say.the(say.top);
  if (technique === 'clue-one') {
    const text = `Eine 1 am Rand sieht nur ${top}, also steht ${top} in ${say.cells(marks)}.`;
    return { where: 'Schau auf die Einsen am Rand.', idea: CLUE_ONE, text };
  }
  const lines = listInWords(clues.map((clue) => say.house(lineOf(clue))));
  return {
    where: `Schau auf ${lines}.`,
    idea: `${roomInFront(say)}.`,
    lesson: facingLesson(say),
    text: `Die Randzahlen von ${lines} erzwingen ${top} in ${say.cells(marks)}.`,
  };
}

/** A case is one of two that agree; any other supposition is to fail. */
export function supposing(
  { cell, values, isCase, isNested }: Supposed & { isCase: boolean; isNested: boolean },
  say: Phrases,
): Said {
  const opening = isCase ? 'Sagen wir' : isNested ? 'Weiter angenommen' : 'Angenommen';
  return { text: `${opening}, ${plain(say.is(cell, ...values))}.` };
}

/** `parts` are the sentences of each supposition: of one that fails, or of two that agree. */
export function argument(
  { cell, values, struck }: Supposed & { struck: Struck[] },
  parts: Said[][],
  say: Phrases,
): Said {
  const lesson = parts.flat().flatMap((said) => said.lesson ?? []);
  const where = `Schau auf ${say.cell(cell)}.`;
  if (parts.length === 1) {
    return {
      where,
      idea: `Probiere einen Kandidaten von ${say.cell(cell)} und denke weiter, bis ein Widerspruch entsteht.`,
      lesson,
      text: laidOut([...parts[0], { text: `Also ${say.outcome(struck)}.`, isSequel: true }], LAYOUT),
    };
  }
  const cases = parts.map((part) => part.map(({ text }) => text));
  return {
    where,
    idea: `Probiere beide Kandidaten von ${say.cell(cell)} und achte darauf, was in beiden Fällen folgt.`,
    lesson,
    text: [
      `${plain(say.is(cell, ...values))}.`,
      ...cases.map((texts) => `- ${runOn(texts, LAYOUT)}`),
      `So oder so ${say.outcome(struck)}.`,
    ].join('\n'),
  };
}
