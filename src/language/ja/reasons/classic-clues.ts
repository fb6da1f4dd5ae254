// What one counting clue says at a glance. `cells` are those of its strip, nearest first.

import type { Struck } from '../../../data/facts.ts';
import { type Cell, type Clue, PARK } from '../../../data/puzzle.ts';
import { fullestView, lineOf, type StripFacts } from '../../facts/classic-clues.ts';
import { cellsIn } from '../../facts/struck.ts';
import type { Wording } from '../../wording.ts';
import { listInWords } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import { CLUE_ONE, facingLesson } from './lessons.ts';
import { byCases, type Phrases } from './phrases.ts';

/** On notes that contradict a clue, the cell that it would decide loses everything instead. */
function placing(wording: Wording, say: Phrases, struck: Struck[]): Wording {
  const emptied = struck.find(({ left }) => left === undefined);
  if (!emptied) return wording;
  const objection = `ところが、${say.cell(emptied.cell)}の候補は${say.heights(emptied.values)}だけです。`;
  return { idea: wording.idea, text: wording.text + objection, namesLeftovers: true };
}

function becomes(cell: Cell, value: number, say: Phrases): string {
  return `${say.decided([{ ...cell, value }])}。`;
}

export function clueOne({ clue, cells }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const idea = CLUE_ONE;
  const [name, top] = [say.clue(clue), say.tallest];
  if (say.setting.parks > 0) {
    return {
      idea,
      text: `${name}から見えるビルは1棟だけで、${top}は必ず見えます。その手前に置けるのは${say.all(PARK)}だけなので、${say.losses(struck)}。`,
      brief: `${name}から見て${top}の手前には公園しか置けないので、${say.losses(struck)}。`,
    };
  }
  const result = becomes(cells[0], say.top, say);
  const text = `${name}から見えるのは先頭のビルだけです。${top}は必ず見えるので、${result}`;
  return placing({ idea, text, brief: `${name}からは${top}しか見えないので、${result}` }, say, struck);
}

export function clueAll({ clue, cells }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const opening = `${say.clue(clue)}からはすべてのビルが見えるので、`;
  const result = `${say.cell(cells[0])}から順に${say.reading(cells.map((_, at) => at + 1))}と並びます。`;
  const wording = {
    idea: 'この手がかりからはすべてのビルが見えます。隠れるビルがあってはいけません。',
    text: `${opening}奥へ行くほど高くなります。${result}`,
    brief: opening + result,
  };
  return placing(wording, say, struck);
}

export function twoFront({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  return {
    idea: `先頭が${say.tallest}だと、何棟見えるでしょう？`,
    text: `${say.demand(clue)}先頭が${say.tallest}だとほかのビルがすべて隠れるので、${say.losses(struck)}。`,
  };
}

export function twoAfterOne({ clue, cells }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const [one, result] = [say.height(1), becomes(cells[1], say.top, say)];
  const wording = {
    idea: `先頭の${one}は何も隠さないので、すぐ奥のビルも見えます。`,
    text: `${say.demand(clue)}先頭の${one}とその次のビルで2棟になるので、次のビルが残りをすべて隠さなければなりません。よって、${result}`,
    brief: `${say.clue(clue)}からは、先頭の${one}とそのすぐ奥のビルが必ず見えます。3棟目が見えてはいけないので、${result}`,
  };
  return placing(wording, say, struck);
}

export function twoSecond({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const [top, next] = [say.tallest, say.runnerUp];
  return {
    idea: `2マス目が${next}だと、何棟見えるでしょう？`,
    text: `${say.demand(clue)}2マス目が${next}だと、先頭が${top}なら1棟しか見えず、そうでなければ3棟（先頭のビル・${next}・${top}）が見えてしまいます。よって、${say.losses(struck)}。`,
  };
}

export function twoRunnerUp({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const [top, next] = [say.tallest, say.runnerUp];
  return {
    idea: `手がかりが「2」なら、${next}は先頭か、${top}より奥に入ります。`,
    text: `${say.demand(clue)}${top}は${say.cells(cellsIn(struck))}より手前には来ないので、そこに${next}を入れると、先頭のビルと${top}に加えて${next}も見えてしまいます。よって、${say.losses(struck)}。`,
  };
}

export function threeFront({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  return {
    idea: '3棟見えるには、先頭より高いビルが奥に2棟必要です。',
    text: `${say.demand(clue)}先頭が${say.tallest}だとほかのすべてが、${say.runnerUp}だと${say.tallest}以外のすべてが隠れるので、${say.losses(struck)}。`,
  };
}

export function threeSecond({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  return {
    idea: `3棟見えるには、${say.tallest}の手前にビルが2棟必要です。`,
    text: `${say.demand(clue)}2マス目が${say.tallest}だと奥がすべて隠れ、多くても2棟しか見えないので、${say.losses(struck)}。`,
  };
}

export function twoFarEnd({ clue, cells }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const [top, next, result] = [say.tallest, say.runnerUp, becomes(cells[0], say.top - 1, say)];
  const wording = {
    idea: `${top}がいちばん奥にあるので、先頭のビルが間のビルをすべて隠すことになります。`,
    text: `${say.demand(clue)}その2棟は、先頭のビルといちばん奥の${top}です。${next}が間にあると隠せないので、${result}`,
    brief: `${say.clue(clue)}から見て${top}はいちばん奥です。先頭のビルが間をすべて隠すので、${result}`,
  };
  return placing(wording, say, struck);
}

export function oneHiddenTallest({ clue, cells }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const top = say.tallest;
  return {
    idea: `この手がかりから見て隠れるビルは1棟だけです。そして、${top}は奥をすべて隠します。`,
    text: `${say.demand(clue)}隠れるのは1棟だけなので、${top}の奥に置けるのも1棟までです。${top}は${say.cells(cells.slice(-2), 'or')}に入るので、${say.losses(struck)}。`,
  };
}

export function oneHiddenFront({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const second = say.top > 4 ? `、または2マス目が${say.runnerUp}以上` : '';
  return {
    idea: 'この手がかりから見て隠れるビルは1棟だけなので、手前のビルは低いはずです。',
    text: `${say.demand(clue)}隠れるのは1棟だけです。先頭が${say.height(3)}以上${second}だと、2棟以上が隠れてしまいます。よって、${say.losses(struck)}。`,
  };
}

export function facingClues(
  { clue, cells, far }: StripFacts & { far: Clue },
  say: Phrases,
  struck: Struck[],
): Wording {
  const [top, line] = [say.tallest, lineOf(clue)];
  const [noun, result] = [houseNoun(line.kind), becomes(cells[clue.value - 1], say.top, say)];
  const wording = {
    idea: `どちらの手がかりから見ても、${top}の手前に十分なマスが必要です。両側の分を合わせると、残るのは1マスだけです。`,
    text: `${top}の手前には、${say.clue(clue)}から見て${clue.value - 1}棟、${say.clueOnSide(far)}から見て${far.value - 1}棟のビルが必要です。これで${noun}がちょうど埋まるので、${result}`,
    brief: `${say.house(line)}の両側の「${clue.value}」と「${far.value}」から、${result}`,
    lesson: facingLesson(say),
  };
  return placing(wording, say, struck);
}

export function distanceBound(facts: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const limits = struck.map((lost) => {
    const { cell, values } = lost;
    const { near, taller } = fullestView(facts, lost, say.top);
    const names = [...near.map((each) => say.cell(each)), ...taller.map((each) => say.height(each))];
    return `${say.cell(cell)}が${say.atLeast(values)}だと、多くても${names.length}棟（${listInWords(names)}）しか見えません。`;
  });
  return {
    idea: '手がかりに近いビルの奥には、それより高いビルが十分に残っていなければなりません。',
    text: byCases(say.demand(facts.clue), limits, `よって、${say.losses(struck)}。`),
  };
}
