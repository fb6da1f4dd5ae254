// The words for cells, heights, houses and clues, in the puzzle's own symbols. A clue is feminine, so its name is the
// same as subject and as object.
import type { Building, Setting, Struck, Tie } from '../../../data/facts.ts';
import type { House } from '../../../data/house.ts';
import { type Cell, type Clue, EMPTY, type Mark, PARK } from '../../../data/puzzle.ts';
import { symbolOf } from '../../../data/symbols.ts';
import { cellsIn, groupedByLoss, valuesIn } from '../../facts/struck.ts';
import type { ClueWords, RuleReasons as RuleReasonsWith } from '../../wording.ts';
import { aValue, type Case, definite, indefinite, type Noun, valueNoun, within } from '../grammar.ts';
import { type Conjunction, capitalized, cellName, cluePlace, listInWords, SIDE_NAMES } from '../names.ts';
import { houseName, houseNoun } from '../rule-names.ts';
import type { Clause } from './clauses.ts';

const NUMBER_WORDS = 'null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf'.split(' ');

const NOUNS = {
  height: { gender: 'f', one: 'Höhe', many: 'Höhen' },
  number: { gender: 'f', one: 'Zahl', many: 'Zahlen' },
  symbol: { gender: 'n', one: 'Symbol', many: 'Symbole' },
} as const;

export function inWords(count: number): string {
  return NUMBER_WORDS[count] ?? String(count);
}

/** `one` has its article: "ein Haus", "drei Häuser". */
export function several(count: number, one: string, many: string): string {
  return count === 1 ? one : `${inWords(count)} ${many}`;
}

export function buildingCount(count: number): string {
  return count === 0 ? 'kein Haus' : several(count, 'ein Haus', 'Häuser');
}

/** Where "Häuser" goes without saying. */
export function thatMany(count: number): string {
  return ['keines', 'eines'][count] ?? inWords(count);
}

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
    this.noun = NOUNS[setting.hasHeights ? 'height' : setting.symbols ? 'symbol' : 'number'];
    this.top = setting.size - setting.parks;
  }

  /** "keine Höhe", "kein Symbol". */
  get none(): string {
    return indefinite(this.noun, 'nom', 'kein');
  }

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
  victims(struck: readonly Struck[], conjunction?: Conjunction): string {
    return this.cells(cellsIn(struck), conjunction);
  }

  /** No house is masculine and has an article, so this is subject and object alike. */
  house(house: House): string {
    return houseName(house).nom;
  }

  /** "in Zeile 3", "im Gebiet um Z1S1". */
  in(house: House): string {
    return within(houseName(house));
  }

  /** "von Zeile 3", "der fallenden Diagonale". */
  of(house: House): string {
    return houseName(house).of;
  }

  /** "Zeilen 1 und 4", which needs an article. */
  numbered(kind: string, indices: readonly number[]): string {
    return `${houseNoun(kind).many} ${listInWords(indices.map((index) => String(index + 1)))}`;
  }

  /** "die Zeile mit Z1S1 und den Block mit Z4S4". */
  ties(ties: readonly Tie[]): string {
    return listInWords(
      ties.map(({ kind, cell }) => `${definite(houseNoun(kind), 'acc')} mit ${this.cell(cell)}`),
    );
  }

  /** "die 2 links von Zeile 3". */
  clue({ side, index, value }: Clue): string {
    const { topic } = this.setting;
    return topic?.side === side && topic.index === index
      ? 'diese Randzahl'
      : `die ${value} ${cluePlace(side, index)}`;
  }

  /** "die 2 links", once its line is known. */
  sideClue({ side, value }: Clue): string {
    return `die ${value} ${SIDE_NAMES[side]}`;
  }

  /** For a sentence that follows one about this clue. With none, every clue is named in full. */
  about(topic?: Clue): Phrases {
    return topic === this.setting.topic ? this : new Phrases({ ...this.setting, topic }, this.clueWords);
  }

  /** "Die 2 links von Zeile 3 muss zwei Häuser sehen." */
  demand(clue: Clue): string {
    const usual = this.setting.clueRule ? 'stimmen' : `${buildingCount(clue.value)} sehen`;
    return `${capitalized(this.clue(clue))} muss ${this.clueWords?.demand(clue.value, this) ?? usual}.`;
  }

  /** What a clue makes of these buildings. Unless its rule says otherwise, it counts them. */
  amount(heights: readonly number[]): string {
    return this.clueWords?.amount?.(heights) ?? buildingCount(heights.length);
  }

  get clueLesson(): string | undefined {
    return this.clueWords?.lesson;
  }

  /** As written in a cell. */
  symbol(value: number): string {
    return symbolOf(this.setting, value);
  }

  /** "5", "Park": without an article, as in a list. */
  height(value: number): string {
    return valueNoun(this.setting, value).one;
  }

  /** "eine 5" for one, but "4 oder 5". */
  heights(values: readonly number[], conjunction?: Conjunction, inCase?: Case): string {
    if (values.length === 1) return this.a(values[0], inCase);
    return listInWords(
      values.map((value) => this.height(value)),
      conjunction,
    );
  }

  /** "keine 5", "weder 4 noch 5". */
  neither(values: readonly number[], inCase?: Case): string {
    if (values.length === 1) return `k${this.a(values[0], inCase)}`;
    const names = values.map((value) => this.height(value));
    return `weder ${names.slice(0, -1).join(', ')} noch ${names.at(-1)}`;
  }

  /** Whether a house has several of this value. */
  isMany(value: number): boolean {
    return value === PARK && this.setting.parks > 1;
  }

  /** "die 5", "der Park", "die zwei Parks": all that a house has of a value. */
  the(value: number, inCase?: Case): string {
    if (this.isMany(value)) return `${inCase === 'dat' ? 'den' : 'die'} ${inWords(this.setting.parks)} Parks`;
    return this.theOne(value, inCase);
  }

  /** The one in a certain cell. */
  theOne(value: number, inCase?: Case): string {
    return definite(valueNoun(this.setting, value), inCase);
  }

  /** "die 5 und die 6". */
  theEach(values: readonly number[], inCase?: Case): string {
    return listInWords(values.map((value) => this.the(value, inCase)));
  }

  /** The verb that agrees with `the`. */
  can(value: number): string {
    return this.isMany(value) ? 'können' : 'kann';
  }

  /** The pronoun for `the`, as a subject. */
  it(value: number): string {
    return this.isMany(value) ? 'sie' : { m: 'er', f: 'sie', n: 'es' }[valueNoun(this.setting, value).gender];
  }

  /** "eine 5", "einen Park". */
  a(value: number, inCase?: Case): string {
    return aValue(this.setting, value, inCase);
  }

  /** "einer 5", or "einer 5 oder mehr" for several values. */
  atLeast(values: readonly number[], inCase?: Case): string {
    return `${this.a(values[0], inCase)}${values.length > 1 ? ' oder mehr' : ''}`;
  }

  /** "Z1S1, die 3 und die 5". */
  buildings(buildings: readonly Building[], inCase?: Case): string {
    return listInWords(
      buildings.map((each) =>
        each.value === undefined ? this.cell(each.cell as Cell) : this.the(each.value, inCase),
      ),
    );
  }

  /** A line as written down, with a blank for each open cell. */
  reading(values: readonly number[]): string {
    return values.map((value) => (value === EMPTY ? '_' : this.symbol(value))).join(' ');
  }

  /** Z1S1, ist, "4 oder 5". */
  is(cell: Cell, ...values: number[]): Clause {
    return [this.cell(cell), 'ist', this.heights(values, 'oder')];
  }

  /** After "also": "ist Z1S1 eine 5 und Z1S2 eine 3". */
  placed(marks: readonly Mark[]): string {
    return `ist ${listInWords(marks.map((mark) => `${this.cell(mark)} ${this.a(mark.value)}`))}`;
  }

  /** "4 und 5 in Z3S1 sowie die 5 in Z3S2 und Z3S3". */
  candidates(struck: readonly Struck[], inCase: Case = 'acc'): string {
    const groups = groupedByLoss(struck).map(({ values, cells }) => {
      const lost = values.length > 1 ? this.heights(values, 'und', inCase) : this.theOne(values[0], inCase);
      return `${lost} in ${this.cells(cells)}`;
    });
    return listInWords(groups, 'sowie');
  }

  /** After "also": "entfällt die 5 in Z3S1". */
  losses(struck: readonly Struck[]): string {
    return `${valuesIn(struck).length > 1 ? 'entfallen' : 'entfällt'} ${this.candidates(struck, 'nom')}`;
  }

  /** Like `losses`, but it says what a cell is where only one candidate is left. */
  outcome(struck: readonly Struck[]): string {
    const marks = struck.flatMap(({ cell, left }) => (left === undefined ? [] : { ...cell, value: left }));
    const open = struck.filter(({ left }) => left === undefined);
    if (marks.length === 0) return this.losses(open);
    return `${this.placed(marks)}${open.length > 0 ? `; außerdem ${this.losses(open)}` : ''}`;
  }

  /** "Z3S1 ist weder 4 noch 5". */
  lossClauses(struck: readonly Struck[]): Clause[] {
    return groupedByLoss(struck).map(({ values, cells }) => [
      this.cells(cells),
      cells.length > 1 ? 'sind' : 'ist',
      this.neither(values),
    ]);
  }
}
