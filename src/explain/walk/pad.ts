// The reader's own grid: the cells written in, and what those and the reader's notes leave for the others.

import { hasAtMostOneBit, listBits, lowestBit } from '../../model/bits.ts';
import type { Board } from '../../model/board.ts';
import { ALL_RANKS, copiesOf, type Loss, Notes } from '../core/notes.ts';
import { isBlock } from '../core/sites.ts';
import { ranksUsedUp } from '../techniques/singles.ts';

/** A cell that can be written in: it has one candidate, or is the only place in `house` for its rank. */
export interface Single {
  cell: number;
  rank: number;
  house?: number;
}

export class Pad extends Notes {
  readonly isWritten: Uint8Array;

  constructor(board: Board, masks: ArrayLike<number>, isWritten: ArrayLike<number>) {
    super(board, masks);
    this.isWritten = Uint8Array.from(isWritten);
  }

  copy(): Pad {
    return new Pad(this.board, this.masks, this.isWritten);
  }

  /** Marks a cell as written, and returns what that rules out at sight. */
  lossesOfWriting({ cell, rank }: Single): Loss[] {
    const { houses, housesOfCell } = this.board.geometry;
    const bit = 1 << rank;
    const copies = copiesOf(this.board, rank);
    const losses = [{ cell, ranks: ~bit }];
    this.isWritten[cell] = 1;
    for (const house of housesOfCell[cell]) {
      const { cells } = houses[house];
      const others =
        copies > 1
          ? cells.filter((other) => other !== cell && this.isWritten[other] && this.masks[other] === bit)
          : [];
      if (others.length + 1 < copies) continue;
      others.length = copies - 1;
      for (const other of cells)
        if (other !== cell && !others.includes(other)) losses.push({ cell: other, ranks: bit });
    }
    return this.pending(losses);
  }

  write(single: Single): void {
    this.apply(this.lossesOfWriting(single));
  }

  /** Each way to find one: a cell may be listed several times. */
  singles(): Single[] {
    const { masks, board, isWritten } = this;
    const singles: Single[] = [];
    for (let cell = 0; cell < masks.length; cell++) {
      if (!isWritten[cell] && masks[cell] && hasAtMostOneBit(masks[cell]))
        singles.push({ cell, rank: lowestBit(masks[cell]) });
    }
    for (const [house, { cells }] of board.geometry.houses.entries()) {
      let [once, twice, open] = [0, 0, 0];
      for (const cell of cells) {
        twice |= once & masks[cell];
        once |= masks[cell];
        if (!isWritten[cell]) open |= masks[cell];
      }
      for (const rank of listBits(open & (~twice | (board.parks > 1 ? 1 : 0)))) {
        const places = this.placesOf(cells, 1 << rank);
        if (places.length !== copiesOf(board, rank)) continue;
        for (const cell of places) if (!isWritten[cell]) singles.push({ cell, rank, house });
      }
    }
    return singles;
  }

  /** The candidates that must be gone for a single to be one. */
  premisesOf({ cell, rank, house }: Single): Loss[] {
    if (house === undefined) return [{ cell, ranks: ALL_RANKS & ~(1 << rank) }];
    const { cells } = this.board.geometry.houses[house];
    return cells
      .filter((other) => !((this.masks[other] >>> rank) & 1))
      .map((other) => ({ cell: other, ranks: 1 << rank }));
  }

  /** The kinds of house, apart from lines and blocks, without whose written cells a single would be none. */
  overlookedKinds(single: Single): string[] {
    const { board, isWritten } = this;
    const { houses, housesOfCell } = board.geometry;
    const isPlain = (house: number): boolean => house < 2 * board.size || isBlock(board, house);
    const takenIn = (house: number): number =>
      ranksUsedUp(board, this.along(houses[house].cells.filter((cell) => isWritten[cell])));
    return this.premisesOf(single).flatMap(({ cell, ranks }) => {
      const others = isWritten[cell] ? [] : housesOfCell[cell].filter((house) => !isPlain(house));
      if (others.length === 0) return [];
      const left = housesOfCell[cell].filter(isPlain).reduce((rest, house) => rest & ~takenIn(house), ranks);
      return others.filter((house) => takenIn(house) & left).map((house) => houses[house].kind);
    });
  }

  /** Writes in singles for as long as there are any, and returns how many. */
  fillSingles(): number {
    let count = 0;
    for (let singles = this.singles(); singles.length > 0; singles = this.singles()) {
      for (const single of singles) {
        if (this.isWritten[single.cell]) continue;
        this.write(single);
        count++;
      }
    }
    return count;
  }
}
