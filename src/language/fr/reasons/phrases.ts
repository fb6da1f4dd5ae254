// The words for cells, heights, houses and clues, in the puzzle's own symbols.

import type { Building, Setting, Struck, Tie } from '../../../data/facts.ts';
import type { House } from '../../../data/house.ts';
import { type Cell, type Clue, EMPTY, PARK } from '../../../data/puzzle.ts';
import { symbolOf } from '../../../data/symbols.ts';
import { cellsIn, groupedByLoss } from '../../facts/struck.ts';
import type { ClueWords, RuleReasons as RuleReasonsWith } from '../../wording.ts';
import { feminine, masculine, type Noun, ni, un } from '../grammar.ts';
import { type Conjunction, capitalized, cellName, clueName, listInWords, SIDE_ORIGINS } from '../names.ts';
import { houseName, houseNoun } from '../rule-names.ts';

const NUMBER_WORDS = 'zéro un deux trois quatre cinq six sept huit neuf dix onze douze'.split(' ');

export function inWords(count: number): string {
  return NUMBER_WORDS[count] ?? String(count);
}

/** "une case", "trois cases". */
export function several(count: number, noun: Noun): string {
  return count === 1 ? un(noun) : `${inWords(count)} ${noun.word}${count > 1 ? 's' : ''}`;
}

/** "une seule façon", "deux façons". */
export function only(count: number, noun: Noun): string {
  return count === 1 ? `un${noun.e} seul${noun.e} ${noun.word}` : several(count, noun);
}

export const BUILDING = masculine('immeuble');
export const CELL = feminine('case');
export const WAY = feminine('façon');

/** A line for each case, or one paragraph if there is only one. */
export function byCases(opening: string, cases: readonly string[], closing: string): string {
  if (cases.length === 1) return `${opening} ${cases[0]} ${closing}`;
  return [opening, ...cases.map((line) => `- ${line}`), closing].join('\n');
}

/** Clauses that may hold lists themselves. Only then does a comma stand before "et". */
export function joinClauses(clauses: readonly string[]): string {
  if (clauses.length < 2 || !clauses.some((clause) => /,| (et|ou|ni) /.test(clause)))
    return listInWords(clauses);
  const comma = clauses.length > 2 && clauses.some((clause) => clause.includes(',')) ? ' ;' : ',';
  return `${clauses.slice(0, -1).join(`${comma} `)}${comma} et ${clauses.at(-1)}`;
}

/** A cell "vaut" a number, but "contient" what may be a park. */
const VERBS = {
  present: ['vaut', 'contient'],
  plural: ['valent', 'contiennent'],
  conditional: ['vaudrait', 'contiendrait'],
  infinitive: ['valoir', 'contenir'],
};

const verb = (values: readonly number[], form: keyof typeof VERBS): string =>
  VERBS[form][values.includes(PARK) ? 1 : 0];

export type RuleReasons = RuleReasonsWith<Phrases>;

export class Phrases {
  readonly setting: Setting;
  /** What a cell holds. */
  readonly noun: Noun;
  /** The tallest height. */
  readonly top: number;
  private readonly clueWords: ClueWords<Phrases> | undefined;

  constructor(setting: Setting, clueWords?: ClueWords<Phrases>) {
    this.setting = setting;
    this.clueWords = clueWords;
    this.top = setting.size - setting.parks;
    this.noun = setting.hasHeights
      ? feminine('hauteur')
      : masculine(setting.symbols ? 'symbole' : this.top > 9 ? 'nombre' : 'chiffre');
  }

  /** "L2C4". */
  cell(cell: Cell): string {
    return this.setting.letterOf?.(cell) ?? cellName(cell);
  }

  cells(cells: readonly Cell[], conjunction?: Conjunction): string {
    return listInWords(
      cells.map((cell) => this.cell(cell)),
      conjunction,
    );
  }

  /** The cells that lose something. */
  losers(struck: readonly Struck[], conjunction?: Conjunction): string {
    return this.cells(cellsIn(struck), conjunction);
  }

  /** "la ligne 3". */
  house(house: House): string {
    return houseName(house);
  }

  /** "les lignes 1 et 4". */
  numbered(kind: string, indices: readonly number[]): string {
    if (indices.length === 1) return houseName({ kind, index: indices[0], cells: [] });
    return `les ${houseNoun(kind).word}s ${listInWords(indices.map((index) => String(index + 1)))}`;
  }

  /** "une ligne avec L1C1 et une colonne avec L4C4". */
  ties(ties: readonly Tie[]): string {
    return listInWords(ties.map(({ kind, cell }) => `${un(houseNoun(kind))} avec ${this.cell(cell)}`));
  }

  /** "l’indice 2 à gauche de la ligne 3". */
  clue(clue: Clue): string {
    const { topic } = this.setting;
    return topic?.side === clue.side && topic.index === clue.index ? 'cet indice' : clueName(clue);
  }

  /** "l’indice 2 de gauche", where its line is known. */
  clueAtSide({ side, value }: Clue): string {
    return `l’indice ${value} ${SIDE_ORIGINS[side]}`;
  }

  /** For a sentence that follows one about this clue. With none, every clue is named in full. */
  about(topic?: Clue): Phrases {
    return topic === this.setting.topic ? this : new Phrases({ ...this.setting, topic }, this.clueWords);
  }

  /** "L’indice 2 à gauche de la ligne 3 doit voir deux immeubles." */
  demand(clue: Clue): string {
    const usual = this.setting.clueRule ? 'être respecté' : `voir ${several(clue.value, BUILDING)}`;
    return `${capitalized(this.clue(clue))} doit ${this.clueWords?.demand(clue.value, this) ?? usual}.`;
  }

  /** What a clue makes of these buildings. Unless its rule says otherwise, it counts them. */
  amount(heights: readonly number[]): string {
    return this.clueWords?.amount?.(heights) ?? several(heights.length, BUILDING);
  }

  get clueLesson(): string | undefined {
    return this.clueWords?.lesson;
  }

  /** As written in a cell. */
  symbol(value: number): string {
    return symbolOf(this.setting, value);
  }

  /** "5", "un parc". */
  height(value: number): string {
    return value === PARK ? 'un parc' : this.symbol(value);
  }

  heights(values: readonly number[], conjunction?: Conjunction): string {
    return listInWords(
      values.map((value) => this.height(value)),
      conjunction,
    );
  }

  /** "5", "parc": to follow an article. */
  name(value: number): string {
    return value === PARK ? 'parc' : this.symbol(value);
  }

  /** Whether a house has several of a value, which makes its name plural. */
  isMany(value: number): boolean {
    return value === PARK && this.setting.parks > 1;
  }

  /** "le 5", "les deux parcs": all that a house has of a value. */
  the(value: number): string {
    return this.isMany(value) ? `les ${inWords(this.setting.parks)} parcs` : `le ${this.name(value)}`;
  }

  /** "son 5", "ses deux parcs". */
  its(value: number): string {
    return this.isMany(value) ? `ses ${inWords(this.setting.parks)} parcs` : `son ${this.name(value)}`;
  }

  /** "le 5", but "un parc" where there are several. */
  one(value: number): string {
    return this.isMany(value) ? this.a(value) : this.the(value);
  }

  /** "le 5 et le 6". */
  theEach(values: readonly number[]): string {
    return listInWords(values.map((value) => this.the(value)));
  }

  /** "un 5". */
  a(value: number): string {
    return `un ${this.name(value)}`;
  }

  /** "un 4 ou un 5". */
  anyOf(values: readonly number[]): string {
    return listInWords(
      values.map((value) => this.a(value)),
      'or',
    );
  }

  /** "un 5", or "un 5 ou plus" for several values. */
  atLeast(values: readonly number[]): string {
    return `${this.a(values[0])}${values.length > 1 ? ' ou plus' : ''}`;
  }

  /** The verb to go with `the`. */
  can(value: number): string {
    return this.isMany(value) ? 'peuvent' : 'peut';
  }

  /** "le 5 ne peut aller qu’en L1C1 ou L1C2". */
  confined(value: number, places: readonly Cell[]): string {
    return `${this.the(value)} ne ${this.can(value)} aller qu’en ${this.cells(places, 'or')}`;
  }

  /** "où peut aller le 5". */
  whereFor(value: number): string {
    return `où ${this.can(value)} aller ${this.the(value)}`;
  }

  /** "vaut 4 ou 5", "contient un parc". */
  be(values: readonly number[], form: keyof typeof VERBS = 'present'): string {
    return `${verb(values, form)} ${this.heights(values, 'or')}`;
  }

  /** "L1C1 vaut 4 ou 5". */
  is(cell: Cell, ...values: number[]): string {
    return `${this.cell(cell)} ${this.be(values)}`;
  }

  /** "ne vaut pas 5", "ne vaut ni 4 ni 5". */
  isNot(values: readonly number[]): string {
    if (values.length === 1 && values[0] === PARK) return 'ne contient pas de parc';
    return `ne ${verb(values, 'present')} ${ni(values.map((value) => this.name(value)))}`;
  }

  /** "ne peuvent pas valoir 5", "ne peuvent valoir ni 4 ni 5". */
  areNot(values: readonly number[]): string {
    if (values.length > 1)
      return `ne peuvent ${verb(values, 'infinitive')} ${ni(values.map((value) => this.name(value)))}`;
    return `ne peuvent pas ${values[0] === PARK ? 'contenir de parc' : this.be(values, 'infinitive')}`;
  }

  /** "L1C1 et L1C2 ne peuvent pas valoir 5". */
  lack(cells: readonly Cell[], values: readonly number[]): string {
    return `${this.cells(cells)} ${cells.length > 1 ? this.areNot(values) : this.isNot(values)}`;
  }

  /** "L1C1, le 3 et le 5". */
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

  /** To follow "exclut": "le 4 et le 5 de L3C1, et le 5 de L3C2 et L3C3". */
  candidates(struck: readonly Struck[]): string {
    return joinClauses(
      groupedByLoss(struck).map(({ values, cells }) => `${this.theEach(values)} de ${this.cells(cells)}`),
    );
  }

  /** To follow "avec": "un 4 ou un 5 en L3C1, ou un 5 en L3C2". */
  trials(struck: readonly Struck[]): string {
    return groupedByLoss(struck)
      .map(({ values, cells }) => `${this.anyOf(values)} en ${this.cells(cells, 'or')}`)
      .join(', ou ');
  }

  /** "L3C1 ne vaut ni 4 ni 5, et L3C2 et L3C3 ne peuvent pas valoir 5". */
  losses(struck: readonly Struck[]): string {
    return joinClauses(this.lossClauses(struck));
  }

  /** Like `losses`, but it says what a cell is where only one candidate is left. */
  outcome(struck: readonly Struck[]): string {
    return joinClauses([
      ...struck.flatMap(({ cell, left }) => (left === undefined ? [] : this.is(cell, left))),
      ...this.lossClauses(struck.filter(({ left }) => left === undefined)),
    ]);
  }

  lossClauses(struck: readonly Struck[]): string[] {
    return groupedByLoss(struck).map(({ values, cells }) => this.lack(cells, values));
  }
}
