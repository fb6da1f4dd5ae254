// What an analysis found, for a setter.
import { type Clue, type Mark, PARK, type Puzzle } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import type English from '../en/analysis.ts';
import type { Shape } from '../shape.ts';
import { cellName, clueName, LEVEL_NAMES, listInWords } from './names.ts';
import { markingName } from './rule-names.ts';

type Item = Clue | Mark;

function valueName(puzzle: Puzzle, item: Item): string {
  if ('side' in item) return `「${item.value}」`;
  return item.value === PARK ? '公園' : symbolOf(puzzle, item.value);
}

function itemName(puzzle: Puzzle, item: Item): string {
  return 'side' in item ? clueName(item) : `${cellName(item)}の${valueName(puzzle, item)}`;
}

/** 「次の手がかり」「次の手がかり2個と初期数字3個」 */
function these(items: readonly Item[]): string {
  const clues = items.filter((item) => 'side' in item).length;
  if (items.length === 1) return clues ? '次の手がかり' : '次の初期数字';
  const counts = Object.entries({ 手がかり: clues, 初期数字: items.length - clues });
  return `次の${listInWords(counts.flatMap(([noun, count]) => (count > 0 ? `${noun}${count}個` : [])))}`;
}

const VERDICTS = {
  unique: 'この問題の解は1つだけです。',
  multiple: 'この問題には解が複数あります。',
  unsolvable: 'この問題には解がありません。',
  unknown: '探索が上限に達したため、解の数はわかりませんでした。',
};

/** A text that ends in a colon is followed by its items. */
const analysis: Shape<typeof English> = {
  item: itemName,
  repair: (puzzle, old, repair) =>
    `${itemName(puzzle, old)}を${repair.value === 0 ? '消す' : `${valueName(puzzle, repair)}に変える`}`,
  addition: itemName,
  verdict: (status, level) => VERDICTS[status] + (level ? `難易度は${LEVEL_NAMES[level]}です。` : ''),
  conflict(items, markings) {
    const count = items.length + markings.length;
    if (count === 0) return '手がかりや初期数字にかかわらず、このサイズでルールを満たす盤面はありません。';
    const all = listInWords([...markings.map(markingName), ...(items.length > 0 ? [these(items)] : [])]);
    const end = items.length > 0 ? '：' : '。';
    if (count === 1) return `${all}を満たす盤面はありません${end}`;
    return `${all}を同時に満たす盤面はありません。どれか1つを除けば、残りは満たせます${end}`;
  },
  repairs: (count) => `次の${count === 1 ? 'ように直す' : 'どれか1つを直す'}と、解が1つに決まります：`,
  noRepairs: () => '手がかりや初期数字を1つ直すだけでは、解は1つに決まりません。',
  additions: (items) => `${these(items)}を加えると、解が1つに決まります：`,
  redundant: (items) =>
    items.length === 1
      ? `${these(items)}がなくても、解は1つのままです：`
      : `${these(items)}は、どれか1つを消しても解は1つのままです（2つ消せるとは限りません）：`,
  noneRedundant: () => '手がかりも初期数字も、すべて必要です。',
  incomplete: () => '探索が上限に達したため、この分析は途中までです。',
};

export default analysis;
