// The sentences that only a walkthrough has: like steps merged, reminders, and suppositions.

import type { Struck } from '../../../data/facts.ts';
import { lineOf } from '../../facts/classic-clues.ts';
import type { Bound, BoundKind, Recalled, Supposed, TallestPlaced } from '../../facts/moves.ts';
import { cellsIn, valuesIn } from '../../facts/struck.ts';
import { laidOut, runOn } from '../../paragraphs.ts';
import type { Said } from '../../wording.ts';
import { LAYOUT } from './layout.ts';
import { CLUE_ONE, distanceLessons, facingLesson, runnerUpLesson } from './lessons.ts';
import { byCases, joinClauses, lookAt, type Phrases } from './phrases.ts';

export function bounds({ kind, bounds: all }: { kind: BoundKind; bounds: Bound[] }, say: Phrases): Said {
  const values = valuesIn(all.flatMap(({ struck }) => struck));
  const height = say.height(values[0]);
  const because = (clue: Bound['clue']): string => `${say.about().clue(clue)}により`;
  const places = all
    .map(({ clue, struck }) => `${because(clue)}${say.cells(cellsIn(struck))}には`)
    .join('、');
  const where = lookAt(say.about().clue(all[0].clue));
  if (kind === 'distance-bound') {
    return {
      text:
        values.length > 1 || all.length === 1
          ? all.map(({ clue, struck }) => `${because(clue)}、${say.losses(struck)}。`).join('')
          : `${height}は、${places}入りません。`,
      lesson: all.flatMap(({ clue, struck }) => distanceLessons(clue, struck, say.about())),
      where,
      idea: '高すぎて手がかりの近くに置けないビルを考えましょう。',
      isMinor: true,
    };
  }
  const text = `${height}は先頭か${say.tallest}の奥にしか置けないので、${places}入りません。`;
  return { text, lesson: runnerUpLesson(say), where, idea: runnerUpLesson(say) };
}

/** A reason, after what it takes for granted: 「ここまでで、1行1列は1か2です。」 */
export function given(recalled: Recalled | undefined, text: string, say: Phrases): string {
  if (!recalled) return text;
  const known = [
    ...recalled.places.map(({ value, cells }) => `${say.height(value)}の場所は${say.cells(cells, 'or')}`),
    ...recalled.held.map((each) => say.holds(each)),
  ];
  const clauses = [
    ...(known.length > 0 ? [`${known.join('、')}です`] : []),
    ...(recalled.struck.length > 0 ? [say.losses(recalled.struck)] : []),
  ];
  return `この時点で、${joinClauses(clauses)}。${text}`;
}

export function tallestPlaced({ technique, marks, clues }: TallestPlaced, say: Phrases): Said {
  const placed = `${say.cells(marks)}は${say.tallest}に決まります。`;
  if (technique === 'clue-one')
    return {
      where: lookAt('手がかりの「1」'),
      idea: CLUE_ONE,
      text: `「1」からは${say.tallest}しか見えないので、${placed}`,
    };
  const lines = say.houses(clues.map((clue) => lineOf(clue)));
  return {
    where: lookAt(lines),
    idea: `どちらの手がかりから見ても、${say.tallest}の手前に十分なマスが必要です。`,
    lesson: facingLesson(say),
    text: `${lines}の両側の手がかりから、${placed}`,
  };
}

/** A case is one of two that agree; any other supposition is to fail. */
export function supposing(
  { cell, values, isCase, isNested }: Supposed & { isCase: boolean; isNested: boolean },
  say: Phrases,
): Said {
  const supposed = `${say.cell(cell)}が${say.heights(values, 'or')}`;
  return {
    text: isCase ? `${supposed}だとします。` : `${isNested ? 'さらに、' : ''}${supposed}だと仮定します。`,
  };
}

/** `parts` are the sentences of each supposition: of one that fails, or of two that agree. */
export function argument(
  { cell, values, struck }: Supposed & { struck: Struck[] },
  parts: Said[][],
  say: Phrases,
): Said {
  const lesson = parts.flat().flatMap((said) => said.lesson ?? []);
  const where = lookAt(say.cell(cell));
  if (parts.length === 1) {
    return {
      where,
      idea: `${say.cell(cell)}の候補を1つ仮に入れて、矛盾が出るまで進めてみましょう。`,
      lesson,
      text: laidOut(
        [...parts[0], { text: `したがって仮定は誤りで、${say.outcome(struck)}。`, isSequel: true }],
        LAYOUT,
      ),
    };
  }
  const cases = parts.map((part) =>
    runOn(
      part.map(({ text }) => text),
      LAYOUT,
    ),
  );
  return {
    where,
    idea: `${say.cell(cell)}の2つの候補を両方試し、どちらでも言えることを探しましょう。`,
    lesson,
    text: byCases(`${say.holds({ cell, values })}です。`, cases, `どちらの場合も、${say.outcome(struck)}。`),
  };
}
