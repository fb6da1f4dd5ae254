// The words for cells, heights, houses and clues, in the puzzle's own symbols.

import type { Building, Setting, Struck, Tie } from '../../../data/facts.ts';
import type { House } from '../../../data/house.ts';
import { type Cell, type Clue, EMPTY, PARK } from '../../../data/puzzle.ts';
import { symbolOf } from '../../../data/symbols.ts';
import { groupedByLoss } from '../../facts/struck.ts';
import type { ClueWords, RuleReasons as RuleReasonsWith } from '../../wording.ts';
import { type Conjunction, cellName, clueName, listInWords, SIDE_NAMES, shortList } from '../names.ts';
import { houseName, houseNoun } from '../rule-names.ts';

/** A line for each case, or one paragraph if there is only one. */
export function byCases(opening: string, cases: readonly string[], closing: string = ''): string {
  if (cases.length === 1) return opening + cases[0] + closing;
  return [opening, ...cases.map((line) => `- ${line}`), closing].filter(Boolean).join('\n');
}

/** Each polite ending that a clause may have, with the form in which it runs on into the next. */
const RUNNING_ON: [ending: string, runningOn: string][] = [
  ['入りません', '入らず'],
  ['えません', 'えず'],
  ['けません', 'けず'],
  ['ます', ''],
  ['です', 'で'],
];

function runningOn(clause: string): string {
  const [ending, form] = RUNNING_ON.find(([each]) => clause.endsWith(each)) ?? ['', ''];
  return clause.slice(0, clause.length - ending.length) + form;
}

/** Clauses in です・ます, of which only the last keeps its ending: 「Aは3で、Bに4は入らず、…」. */
export function joinClauses(clauses: readonly string[]): string {
  return clauses.map((clause, at) => (at < clauses.length - 1 ? runningOn(clause) : clause)).join('、');
}

export function lookAt(place: string): string {
  return `${place}に注目しましょう。`;
}

export type RuleReasons = RuleReasonsWith<Phrases>;

export class Phrases {
  readonly setting: Setting;
  /** What a cell holds. */
  readonly noun: '高さ' | '数字' | '記号';
  /** The tallest height. */
  readonly top: number;
  private readonly clueWords: ClueWords<Phrases> | undefined;

  constructor(setting: Setting, clueWords?: ClueWords<Phrases>) {
    this.setting = setting;
    this.clueWords = clueWords;
    this.noun = setting.hasHeights ? '高さ' : setting.symbols ? '記号' : '数字';
    this.top = setting.size - setting.parks;
  }

  /** 「2行4列」 */
  cell(cell: Cell): string {
    return this.setting.letterOf?.(cell) ?? cellName(cell);
  }

  cells(cells: readonly Cell[], conjunction?: Conjunction): string {
    return shortList(
      cells.map((cell) => this.cell(cell)),
      conjunction,
    );
  }

  /** 「3行目」 */
  house(house: House): string {
    return houseName(house);
  }

  houses(houses: readonly House[]): string {
    return shortList(houses.map(houseName));
  }

  /** 「1行目と4行目」 */
  numbered(kind: string, indices: readonly number[]): string {
    return this.houses(indices.map((index) => ({ kind, index, cells: [] })));
  }

  /** 「1行1列と同じ行、4行4列と同じ列」 */
  ties(ties: readonly Tie[]): string {
    return ties.map(({ kind, cell }) => `${this.cell(cell)}と同じ${houseNoun(kind)}`).join('、');
  }

  /** 「3行目の左の「2」」 */
  clue(clue: Clue): string {
    const { topic } = this.setting;
    return topic?.side === clue.side && topic.index === clue.index ? `この「${clue.value}」` : clueName(clue);
  }

  /** Where its line goes without saying: 「左の「2」」. */
  clueOnSide({ side, value }: Clue): string {
    return `${SIDE_NAMES[side]}の「${value}」`;
  }

  /** For a sentence that follows one about this clue. With none, every clue is named in full. */
  about(topic?: Clue): Phrases {
    return topic === this.setting.topic ? this : new Phrases({ ...this.setting, topic }, this.clueWords);
  }

  /** 「3行目の左の「2」から見えるビルは2棟です。」 A rule's own `demand` follows the から. */
  demand(clue: Clue): string {
    const own = this.clueWords?.demand(clue.value, this);
    if (!own && this.setting.clueRule) return `${this.clue(clue)}を満たす必要があります。`;
    return `${this.clue(clue)}から${own ?? `見えるビルは${clue.value}棟です`}。`;
  }

  /** What a clue makes of these buildings. Unless its rule says otherwise, it counts them. */
  amount(heights: readonly number[]): string {
    return this.clueWords?.amount?.(heights) ?? `${heights.length}棟`;
  }

  get clueLesson(): string | undefined {
    return this.clueWords?.lesson;
  }

  /** As written in a cell. */
  symbol(value: number): string {
    return symbolOf(this.setting, value);
  }

  /** 「5」「公園」 */
  height(value: number): string {
    return value === PARK ? '公園' : this.symbol(value);
  }

  heights(values: readonly number[], conjunction?: Conjunction): string {
    return shortList(
      values.map((value) => this.height(value)),
      conjunction,
    );
  }

  get tallest(): string {
    return this.height(this.top);
  }

  get runnerUp(): string {
    return this.height(this.top - 1);
  }

  /** 「5」「公園」「2つの公園」: all that a house has of a value. */
  all(value: number): string {
    const { parks } = this.setting;
    return value === PARK && parks > 1 ? `${parks}つの公園` : this.height(value);
  }

  /** 「5」, or 「5以上」 for several values. */
  atLeast(values: readonly number[]): string {
    if (values.length === 1) return this.height(values[0]);
    return values[0] === PARK ? '公園やビル' : `${this.height(values[0])}以上`;
  }

  /** 「3・4・5」, but 「1、4行5列、5」: 「1・4行」 would be read as two rows. */
  buildings(buildings: readonly Building[]): string {
    const names = buildings.map((each) =>
      each.value === undefined ? this.cell(each.cell as Cell) : this.height(each.value),
    );
    return buildings.some(({ value }) => value === undefined) ? listInWords(names) : shortList(names);
  }

  /** A line as written down, with a box for each open cell. */
  reading(values: readonly number[]): string {
    return `［${values.map((value) => (value === EMPTY ? '□' : this.symbol(value))).join(' ')}］`;
  }

  /** 「3行1列は4か5」, to which the sentence adds its ending. */
  holds({ cell, values }: { cell: Cell; values: readonly number[] }): string {
    return `${this.cell(cell)}は${this.heights(values, 'or')}`;
  }

  /** 「3行1列の4と5、3行2列と3行3列の5」 */
  candidates(struck: readonly Struck[]): string {
    return groupedByLoss(struck)
      .map(({ values, cells }) => `${this.cells(cells)}の${this.heights(values)}`)
      .join('、');
  }

  /** 「3行1列に4と5は入りません」「3行1列には4と5が、3行2列には5が入りません」 */
  losses(struck: readonly Struck[]): string {
    const groups = groupedByLoss(struck);
    if (groups.length === 1)
      return `${this.cells(groups[0].cells)}に${this.heights(groups[0].values)}は入りません`;
    return `${groups.map(({ values, cells }) => `${this.cells(cells)}には${this.heights(values)}が`).join('、')}入りません`;
  }

  /** 「3行1列は4、3行2列は5に決まります」 */
  decided(marks: readonly (Cell & { value: number })[]): string {
    return `${marks.map((mark) => `${this.cell(mark)}は${this.height(mark.value)}`).join('、')}に決まります`;
  }

  /** Like `losses`, but it says what a cell is where only one candidate is left. */
  outcome(struck: readonly Struck[]): string {
    const marks = struck.flatMap(({ cell, left }) => (left === undefined ? [] : { ...cell, value: left }));
    const open = struck.filter(({ left }) => left === undefined);
    return joinClauses([
      ...(marks.length > 0 ? [this.decided(marks)] : []),
      ...(open.length > 0 ? [this.losses(open)] : []),
    ]);
  }
}
