// The sentences around reasons: where to look, what is left, routine crossing out, and mistakes.

import type { Struck } from '../../../data/facts.ts';
import type { House } from '../../../data/house.ts';
import type { Clue } from '../../../data/puzzle.ts';
import type { CrossingOut, Mistakes } from '../../facts/steps.ts';
import { listInWords } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import { lookAt, type Phrases } from './phrases.ts';

export function whereToLook(
  { house, clues }: { house?: House; clues: readonly Clue[] },
  say: Phrases,
): string {
  if (!house) return '盤面全体を見渡しましょう。';
  if (clues.length === 1) return lookAt(say.clue(clues[0]));
  return lookAt(`${say.house(house)}${clues.length > 1 ? 'と、その両側の手がかり' : ''}`);
}

export function withLeftovers(text: string, struck: readonly Struck[], say: Phrases): string {
  const marks = struck.flatMap(({ cell, left }) => (left === undefined ? [] : { ...cell, value: left }));
  return marks.length > 0 ? `${text}これで、${say.decided(marks)}。` : text;
}

/** 「3行目の候補：1/2、5、3/4。」 */
export function lineNotes(
  { house, candidates }: { house: House; candidates: number[][] },
  say: Phrases,
): string {
  const notes = candidates.map((values) => values.map((value) => say.symbol(value)).join('/'));
  return `${say.house(house)}の候補は、順に${notes.join('、')}です。`;
}

/** Longer lists of the cells that are crossed out from go unnamed. */
const MAX_SOURCES_NAMED = 4;

function whatToCrossOut({ sources, kinds, rareKinds }: CrossingOut, say: Phrases): string {
  if (sources.length === 0) return '1行目の各マスの候補から、同じ列にすでにある高さを消します。';
  const houses = [...kinds, ...rareKinds].map(houseNoun).join('・');
  if (say.setting.parks > 1)
    return `${houses}ごとに、すでにある高さと、数のそろった公園を、ほかのマスの候補から消します。`;
  const named =
    sources.length > MAX_SOURCES_NAMED
      ? `決まったマスの${say.noun}`
      : listInWords(sources.map((mark) => `${say.cell(mark)}の${say.height(mark.value)}`));
  return `${named}を、${sources.length > 1 ? 'それぞれ' : ''}同じ${houses}のほかのマスの候補から消します。`;
}

export function crossingOut(facts: CrossingOut, say: Phrases): string {
  const { left, leftInTurn } = facts;
  const sentences = [whatToCrossOut(facts, say)];
  if (left.length > 0) sentences.push(`これで、${say.decided(left)}。`);
  if (leftInTurn) {
    const ending = leftInTurn.length > 0 ? `消していくと、${say.decided(leftInTurn)}` : '消します';
    sentences.push(`新しく決まった${say.noun}も同じように${ending}。`);
  }
  return sentences.join('');
}

export function mistakes({ wrong, violation, lacking }: Mistakes, say: Phrases): string {
  const sentences = [
    wrong.length > 0 && `${say.cells(wrong)}の答えが間違っています。`,
    violation,
    lacking.length > 0 && `${say.cells(lacking)}のメモに、正しい候補がありません。`,
  ];
  return sentences.filter(Boolean).join('');
}
