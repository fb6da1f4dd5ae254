// The notes at some moment, and the way from their cell numbers and bit masks to plain facts.

import type { Building, Setting, Struck, Tie } from '../../data/facts.ts';
import type { House } from '../../data/house.ts';
import { type Cell, type Clue, EMPTY, type Mark } from '../../data/puzzle.ts';
import { Voice } from '../../language/voice.ts';
import { bitCount, listBits, lowestBit } from '../../model/bits.ts';
import { type Board, valueOfRank } from '../../model/board.ts';
import { cellAt } from '../../model/geometry.ts';
import { usesClues } from '../../model/rules.ts';
import { type Loss, Notes } from '../core/notes.ts';
import { type Atlas, clueRuleOf, stripsOf } from '../core/sites.ts';

export function settingOf(board: Board): Setting {
  const { size, parks, puzzle } = board;
  return {
    size,
    parks,
    symbols: puzzle.symbols,
    hasHeights: parks > 0 || usesClues(puzzle),
    clueRule: clueRuleOf(board),
  };
}

export class Scene {
  readonly board: Board;
  readonly atlas: Atlas;
  readonly notes: Notes;
  /** The language in which its facts are told. */
  readonly say: Voice;

  constructor(atlas: Atlas, notes: Notes, say: Voice = new Voice(settingOf(atlas.board))) {
    this.board = atlas.board;
    this.atlas = atlas;
    this.notes = notes;
    this.say = say;
  }

  /** A scene of its own, in which to try things. */
  copy(masks: ArrayLike<number> = this.notes.masks): Scene {
    return new Scene(this.atlas, new Notes(this.board, masks), this.say);
  }

  cellOf(cell: number): Cell {
    return cellAt(this.board.size, cell);
  }

  cellsOf(cells: readonly number[]): Cell[] {
    return cells.map((cell) => this.cellOf(cell));
  }

  value(rank: number): number {
    return valueOfRank(this.board, rank);
  }

  values(ranks: number): number[] {
    return listBits(ranks).map((rank) => this.value(rank));
  }

  mark(cell: number, rank: number): Mark {
    return { ...this.cellOf(cell), value: this.value(rank) };
  }

  houseOf(house: number): House {
    return this.board.geometry.houses[house];
  }

  /** The clues of a row or column, the left or top one first. */
  cluesOf(house: number): Clue[] {
    const line = this.atlas.lineOf[house];
    return line ? stripsOf(this.board, line).map(({ clue }) => clue) : [];
  }

  /** The first house that holds both cells. */
  sharedHouse(cell: number, other: number): number {
    const { housesOfCell } = this.board.geometry;
    return housesOfCell[cell].filter((house) => housesOfCell[other].includes(house))[0];
  }

  /** How a cell is in line with each of the others. */
  ties(cell: number, others: readonly number[]): Tie[] {
    return others.map((other) => ({
      cell: this.cellOf(other),
      kind: this.houseOf(this.sharedHouse(cell, other)).kind,
    }));
  }

  /** The building in a cell that has these candidates. */
  buildingOf(cell: number, mask: number): Building {
    return bitCount(mask) === 1
      ? { cell: this.cellOf(cell), value: this.value(lowestBit(mask)) }
      : { cell: this.cellOf(cell) };
  }

  /** A line as written down, with 0 for each open cell. */
  reading(masks: readonly number[]): number[] {
    return masks.map((mask) => (bitCount(mask) === 1 ? this.value(lowestBit(mask)) : EMPTY));
  }

  /** The rank that a loss leaves alone in its cell, or -1. */
  leftover({ cell, ranks }: Loss): number {
    const left = this.notes.masks[cell] & ~ranks;
    return bitCount(left) === 1 ? lowestBit(left) : -1;
  }

  struck(losses: readonly Loss[]): Struck[] {
    return losses.map((loss) => {
      const left = this.leftover(loss);
      const struck = {
        cell: this.cellOf(loss.cell),
        values: this.values(loss.ranks),
        kept: this.values(this.notes.masks[loss.cell] & ~loss.ranks),
      };
      return left < 0 ? struck : { ...struck, left: this.value(left) };
    });
  }
}
