// The words for cells, heights, houses and clues, in the puzzle's own symbols.

import type { Clue } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import { capitalized, cellName, cluePlace, listInWords } from '../../language/en/names.ts';
import { houseName } from '../../language/en/rule-names.ts';
import { bitCount, hasAtMostOneBit, listBits, lowestBit } from '../../model/bits.ts';
import { buildingRanks, valueOfRank } from '../../model/board.ts';
import { cellAt } from '../../model/geometry.ts';
import { type Loss, type Notes, singleRanks } from '../core/notes.ts';
import type { Atlas } from '../core/sites.ts';
import { Scene } from './scene.ts';

const NUMBER_WORDS = 'no one two three four five six seven eight nine ten eleven twelve';

export function inWords(count: number): string {
  return NUMBER_WORDS.split(' ')[count] ?? String(count);
}

/** "one building", "three buildings". */
export function several(count: number, noun: string): string {
  return `${inWords(count)} ${noun}${count === 1 ? '' : 's'}`;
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

export class Narrator extends Scene {
  /** What a cell holds: in a Sudoku nothing is tall. */
  readonly noun: 'height' | 'number' | 'symbol';

  constructor(atlas: Atlas, notes: Notes) {
    super(atlas, notes);
    const { board } = atlas;
    const isSudoku = board.lines.length === 0 && board.puzzle.box && board.parks === 0;
    this.noun = isSudoku ? (board.puzzle.symbols ? 'symbol' : 'number') : 'height';
  }

  cell(cell: number): string {
    return cellName(cellAt(this.board.size, cell));
  }

  cells(cells: readonly number[], conjunction: string = 'and'): string {
    const names = cells.map((cell) => this.cell(cell));
    return listInWords(names, conjunction);
  }

  house(house: number): string {
    return houseName(this.board.geometry.houses[house]);
  }

  /** "row", "box". */
  kind(house: number): string {
    return this.board.geometry.houses[house].kind;
  }

  /** "a row with r1c1 and a column with r4c4". */
  sharedHouses(cell: number, others: readonly number[]): string {
    return listInWords(
      others.map((other) => `a ${this.kind(this.sharedHouse(cell, other))} with ${this.cell(other)}`),
    );
  }

  /** "the 2 left of row 3". */
  clue({ side, index, value }: Clue): string {
    return `the ${value} ${cluePlace(side, index)}`;
  }

  /** "The 2 left of row 3 must see two buildings." */
  demand(clue: Clue): string {
    const wanted = this.board.puzzle.sums
      ? `heights that add up to ${clue.value}${this.worths()}`
      : several(clue.value, 'building');
    return `${capitalized(this.clue(clue))} must see ${wanted}.`;
  }

  /** " (A counts 1, B counts 2, and so on)", where a sum is made of symbols. */
  worths(): string {
    const { weights } = this.board;
    const ranks = listBits(buildingRanks(this.board));
    if (ranks.every((rank) => this.symbol(rank) === String(weights[rank]))) return '';
    const first = ranks.slice(0, 2).map((rank) => `${this.symbol(rank)} counts ${weights[rank]}`);
    return ` (${first.join(', ')}${ranks.length > 2 ? ', and so on' : ''})`;
  }

  isPark(rank: number): boolean {
    return rank === 0 && this.board.parks > 0;
  }

  /** As written in a cell. */
  symbol(rank: number): string {
    return symbolOf(this.board.puzzle, valueOfRank(this.board, rank));
  }

  /** "5", "a park". */
  height(rank: number): string {
    return this.isPark(rank) ? 'a park' : this.symbol(rank);
  }

  heights(ranks: number, conjunction: string = 'and'): string {
    const names = listBits(ranks).map((rank) => this.height(rank));
    return listInWords(names, conjunction);
  }

  /** "5", "park", "two parks": all that a house has of a rank. */
  name(rank: number): string {
    if (!this.isPark(rank)) return this.symbol(rank);
    return this.board.parks > 1 ? several(this.board.parks, 'park') : 'park';
  }

  the(rank: number): string {
    return `the ${this.name(rank)}`;
  }

  /** "the 5 and the 6". */
  theEach(ranks: number): string {
    return listInWords(listBits(ranks).map((rank) => this.the(rank)));
  }

  /** "the 5" if the cell is decided, else its name. */
  building(cell: number, mask: number): string {
    return hasAtMostOneBit(mask) ? this.the(lowestBit(mask)) : this.cell(cell);
  }

  /** "a 5", "an 8". There is no telling how a symbol is spoken, so it gets "the". */
  a(rank: number): string {
    if (this.isPark(rank)) return 'a park';
    const symbol = this.symbol(rank);
    if (!/^\d\d?$/.test(symbol)) return `the ${symbol}`;
    return `${/^(8|11$|18$)/.test(symbol) ? 'an' : 'a'} ${symbol}`;
  }

  /** "a 5", or "a 5 or taller" for several ranks. */
  atLeast(ranks: number): string {
    return `${this.a(lowestBit(ranks))}${hasAtMostOneBit(ranks) ? '' : ' or taller'}`;
  }

  /** A line as written down, with a blank for each open cell. */
  pattern(masks: readonly number[]): string {
    return masks.map((mask) => (bitCount(mask) === 1 ? this.symbol(lowestBit(mask)) : '_')).join(' ');
  }

  /** "Candidates in row 3: 1/2, 5, 3/4." It leaves out what any reader would cross out at sight. */
  lineNotes(house: number): string {
    const masks = this.notes.along(this.atlas.houses[house].cells);
    const taken =
      masks.filter(hasAtMostOneBit).reduce((all, mask) => all | mask, 0) & singleRanks(this.board);
    const notes = masks.map((mask) =>
      listBits(mask & ~taken || mask)
        .map((rank) => this.symbol(rank))
        .join('/'),
    );
    return `Candidates in ${this.house(house)}: ${notes.join(', ')}.`;
  }

  /** "3 + 5 + 6 = 14". */
  sum(ranks: readonly number[]): string {
    const terms = ranks.map((rank) => this.board.weights[rank]);
    const total = terms.reduce((sum, term) => sum + term, 0);
    return terms.length > 1 ? `${terms.join(' + ')} = ${total}` : String(total);
  }

  /** "r3c1 is not 4 or 5, and r3c2 and r3c3 cannot be 5". */
  losses(losses: readonly Loss[]): string {
    return joinClauses(this.lossClauses(losses));
  }

  /** Like `losses`, but it says what a cell is where only one candidate is left. */
  outcome(losses: readonly Loss[]): string {
    const decided = losses.filter((loss) => this.leftover(loss) >= 0);
    return joinClauses([
      ...decided.map((loss) => `${this.cell(loss.cell)} is ${this.height(this.leftover(loss))}`),
      ...this.lossClauses(losses.filter((loss) => !decided.includes(loss))),
    ]);
  }

  private lossClauses(losses: readonly Loss[]): string[] {
    return [...new Set(losses.map(({ ranks }) => ranks))].map((ranks) => {
      const cells = losses.filter((loss) => loss.ranks === ranks).map(({ cell }) => cell);
      return `${this.cells(cells)} ${cells.length === 1 ? 'is not' : 'cannot be'} ${this.heights(ranks, 'or')}`;
    });
  }
}
