// Each rank once in each house. Several parks are no single: the matching propagator counts those.
import { hasAtMostOneBit, lowestBit } from '../../model/bits.ts';
import type { Board } from '../../model/board.ts';
import type { Causes } from '../causes.ts';
import { NONE, ONLY_PLACE, PEER, reasonOf, type Trail } from '../trail.ts';

export class Singles {
  private readonly trail: Trail;
  private readonly singleRanks: number;

  constructor(board: Board, trail: Trail) {
    this.trail = trail;
    this.singleRanks = board.parks > 1 ? ~1 : -1;
  }

  /** Draws the consequences of one entry of the trail. */
  follow(entry: number): boolean {
    const { trail } = this;
    const cell = trail.cellAt[entry];
    if (!this.placeElsewhere(cell, trail.lostAt[entry])) return false;
    return trail.latestOf[cell] !== entry || this.excludeFromPeers(cell);
  }

  /** Takes a decided cell's rank from its peers. The detail of the reason is `cell * 32 + rank`. */
  private excludeFromPeers(cell: number): boolean {
    const { trail } = this;
    const bit = trail.candidates[cell];
    if (!hasAtMostOneBit(bit) || (bit & this.singleRanks) === 0) return true;
    const rank = lowestBit(bit);
    const reason = reasonOf(PEER, cell * 32 + rank);
    for (let at = trail.firstSeat[cell]; at < trail.firstSeat[cell + 1]; at++) {
      const row = trail.seats[at] & ~31;
      for (
        let rest = trail.places[row + rank] & ~(1 << (trail.seats[at] & 31));
        rest !== 0;
        rest &= rest - 1
      ) {
        if (!trail.narrow(trail.houseCells[row + lowestBit(rest)], ~bit, reason)) return false;
      }
    }
    return true;
  }

  /** Places each lost rank that has one place left in a house. The detail is `house * 32 + rank`. */
  private placeElsewhere(cell: number, lost: number): boolean {
    const { trail } = this;
    for (let at = trail.firstSeat[cell]; at < trail.firstSeat[cell + 1]; at++) {
      const row = trail.seats[at] & ~31;
      for (let rest = lost & this.singleRanks; rest !== 0; rest &= rest - 1) {
        const rank = lowestBit(rest);
        const places = trail.places[row + rank];
        if (!hasAtMostOneBit(places)) continue;
        const reason = reasonOf(ONLY_PLACE, row + rank);
        if (places === 0) return trail.fail(reason, NONE);
        trail.narrow(trail.houseCells[row + lowestBit(places)], 1 << rank, reason);
      }
    }
    return true;
  }

  explainPeer(detail: number, causes: Causes): number {
    const otherRanks = ~(1 << (detail & 31));
    causes.add(detail >> 5, otherRanks);
    return otherRanks;
  }

  explainOnlyPlace(detail: number, cell: number, causes: Causes): number {
    const { houseCells, rootPlaces } = this.trail;
    const bit = 1 << (detail & 31);
    for (let rest = rootPlaces[detail]; rest !== 0; rest &= rest - 1) {
      const other = houseCells[(detail & ~31) + lowestBit(rest)];
      if (other !== cell) causes.add(other, bit);
    }
    return bit;
  }
}
