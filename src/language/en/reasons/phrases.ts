// The words for cells, heights, houses and clues, in the puzzle's own symbols.

import type { Building, Setting, Struck, Tie } from '../../../data/facts.ts';
import type { House } from '../../../data/house.ts';
import { type Cell, type Clue, EMPTY, PARK } from '../../../data/puzzle.ts';
import { symbolOf } from '../../../data/symbols.ts';
import { groupedByLoss } from '../../facts/struck.ts';
import type { ClueWords, RuleReasons as RuleReasonsWith } from '../../wording.ts';
import { type Conjunction, capitalized, cellName, cluePlace, listInWords } from '../names.ts';
import { houseName, houseNoun } from '../rule-names.ts';

const NUMBER_WORDS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

export function inWords(count: number): string {
  return NUMBER_WORDS[count] ?? String(count);
}

/** "one building", "three buildings". */
export function several(count: number, noun: string): string {
  return `${inWords(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** For two or more things just named. */
export function noneOf(count: number): string {
  return count > 2 ? 'none of them' : 'neither';
}

/** A line for each case, or one paragraph if there is only one. */
export function byCases(opening: string, cases: readonly string[], closing: string): string {
  if (cases.length === 1) return `${opening} ${cases[0]} ${closing}`;
  return [opening, ...cases.map((line) => `- ${line}`), closing].join('\n');
}

/** Clauses that may hold lists themselves. */
export function joinClauses(clauses: readonly string[]): string {
  if (clauses.length < 2) return clauses.join('');
  const comma = clauses.length > 2 && clauses.some((clause) => clause.includes(',')) ? ';' : ',';
  return `${clauses.slice(0, -1).join(`${comma} `)}${comma} and ${clauses.at(-1)}`;
}

export type RuleReasons = RuleReasonsWith<Phrases>;

export class Phrases {
  readonly setting: Setting;
  /** What a cell holds. */
  readonly noun: 'height' | 'number' | 'symbol';
  /** The tallest height. */
  readonly top: number;
  private readonly clueWords: ClueWords<Phrases> | undefined;

  constructor(setting: Setting, clueWords?: ClueWords<Phrases>) {
    this.setting = setting;
    this.clueWords = clueWords;
    this.noun = setting.hasHeights ? 'height' : setting.symbols ? 'symbol' : 'number';
    this.top = setting.size - setting.parks;
  }

  /** "r2c4". */
  cell(cell: Cell): string {
    return this.setting.letterOf?.(cell) ?? cellName(cell);
  }

  cells(cells: readonly Cell[], conjunction?: Conjunction): string {
    return listInWords(
      cells.map((cell) => this.cell(cell)),
      conjunction,
    );
  }

  /** "row 3". */
  house(house: House): string {
    return houseName(house);
  }

  /** "rows 1 and 4". */
  numbered(kind: string, indices: readonly number[]): string {
    return `${houseNoun(kind)}${indices.length > 1 ? 's' : ''} ${listInWords(indices.map((index) => String(index + 1)))}`;
  }

  /** "a row with r1c1 and a column with r4c4". */
  ties(ties: readonly Tie[]): string {
    return listInWords(ties.map(({ kind, cell }) => `a ${houseNoun(kind)} with ${this.cell(cell)}`));
  }

  /** "the 2 left of row 3". */
  clue({ side, index, value }: Clue): string {
    const { topic } = this.setting;
    return topic?.side === side && topic.index === index
      ? 'that clue'
      : `the ${value} ${cluePlace(side, index)}`;
  }

  /** For a sentence that follows one about this clue. With none, every clue is named in full. */
  about(topic?: Clue): Phrases {
    return topic === this.setting.topic ? this : new Phrases({ ...this.setting, topic }, this.clueWords);
  }

  /** "The 2 left of row 3 must see two buildings." */
  demand(clue: Clue): string {
    const usual = this.setting.clueRule ? 'be met' : `see ${several(clue.value, 'building')}`;
    return `${capitalized(this.clue(clue))} must ${this.clueWords?.demand(clue.value, this) ?? usual}.`;
  }

  /** "on the left", "above". */
  side({ side }: Clue): string {
    return { top: 'above', bottom: 'below', left: 'on the left', right: 'on the right' }[side];
  }

  /** What a clue makes of these buildings. Unless its rule says otherwise, it counts them. */
  amount(heights: readonly number[]): string {
    return this.clueWords?.amount?.(heights) ?? inWords(heights.length);
  }

  get clueLesson(): string | undefined {
    return this.clueWords?.lesson;
  }

  /** As written in a cell. */
  symbol(value: number): string {
    return symbolOf(this.setting, value);
  }

  /** "5", "a park". */
  height(value: number): string {
    return value === PARK ? 'a park' : this.symbol(value);
  }

  heights(values: readonly number[], conjunction?: Conjunction): string {
    return listInWords(
      values.map((value) => this.height(value)),
      conjunction,
    );
  }

  /** "5", "park", "two parks": all that a house has of a value. */
  name(value: number): string {
    if (value !== PARK) return this.symbol(value);
    return this.setting.parks > 1 ? several(this.setting.parks, 'park') : 'park';
  }

  the(value: number): string {
    return `the ${this.name(value)}`;
  }

  /** "the 5 and the 6". */
  theEach(values: readonly number[]): string {
    return listInWords(values.map((value) => this.the(value)));
  }

  /** "a 5", "an 8". There is no telling how a symbol is spoken, so it gets "the". */
  a(value: number): string {
    if (value === PARK) return 'a park';
    const symbol = this.symbol(value);
    if (!/^\d\d?$/.test(symbol)) return `the ${symbol}`;
    return `${/^(8|11$|18$)/.test(symbol) ? 'an' : 'a'} ${symbol}`;
  }

  /** "a 5", or "a 5 or taller" for several values. */
  atLeast(values: readonly number[]): string {
    return `${this.a(values[0])}${values.length > 1 ? ' or taller' : ''}`;
  }

  /** "r1c1, the 3 and the 5". */
  buildings(buildings: readonly Building[]): string {
    return listInWords(
      buildings.map((each) =>
        each.value === undefined ? this.cell(each.cell as Cell) : this.the(each.value),
      ),
    );
  }

  /** A line as written down, with a blank for each open cell. */
  reading(values: readonly number[]): string {
    return values.map((value) => (value === EMPTY ? '_' : this.symbol(value))).join(' ');
  }

  /** "4 or 5 in r3c1, and 5 in r3c2 or r3c3". */
  candidates(struck: readonly Struck[]): string {
    return joinClauses(
      groupedByLoss(struck).map(
        ({ values, cells }) => `${this.heights(values, 'or')} in ${this.cells(cells, 'or')}`,
      ),
    );
  }

  /** "r3c1 is not 4 or 5, and r3c2 and r3c3 cannot be 5". */
  losses(struck: readonly Struck[]): string {
    return joinClauses(this.lossClauses(struck));
  }

  /** Like `losses`, but it says what a cell is where only one candidate is left. */
  outcome(struck: readonly Struck[]): string {
    return joinClauses([
      ...struck.flatMap(({ cell, left }) =>
        left === undefined ? [] : `${this.cell(cell)} is ${this.height(left)}`,
      ),
      ...this.lossClauses(struck.filter(({ left }) => left === undefined)),
    ]);
  }

  lossClauses(struck: readonly Struck[]): string[] {
    return groupedByLoss(struck).map(
      ({ values, cells }) =>
        `${this.cells(cells)} ${cells.length === 1 ? 'is not' : 'cannot be'} ${this.heights(values, 'or')}`,
    );
  }
}
