// What a clue allows. The buildings seen are the records (see ../records) of a line, read in either of two ways:
//
//   by cell   from the clue inward, each cell picks a rank; a record is taller than all before it
//   by rank   from the tallest down, each rank picks a place; a record is nearer the clue than all before it
//
// The first knows that every cell needs a rank, the second that every rank needs a place. Only the second can
// add heights, since there a step's weight is known beforehand.
//
// To explain a loss, the sweep runs again as things stood, with the cell held to what it lost, so that no way
// through is left. Each step in turn gets back every option that opens no way. The rest are the causes.
import { lowestBit, reverseBits } from '../../model/bits.ts';
import { type Board, countsBuildings, valueOfRank } from '../../model/board.ts';
import type { Causes } from '../causes.ts';
import type { Records } from '../records/portable.ts';
import { NONE, reasonOf, SIGHT_BY_CELL, SIGHT_BY_RANK, type Trail } from '../trail.ts';

const ANY = -1;

/** The sweeps know two ways to weigh a building: as 1, and as its height. */
export function sightAccepts(board: Board): boolean {
  const isHeight = (weight: number, rank: number): boolean =>
    weight === Math.max(0, valueOfRank(board, rank));
  return countsBuildings(board) || board.weights.every(isHeight);
}

/** A view is `house * 2` for the clue at a line's front, and one more for the clue at its back. */
export class Sight {
  /** By view; 0 where there is none. */
  readonly clues: Int32Array;
  /** At `view * 32 + position`: the ranks that no nearer cell is sure to hide, as things stood before any guess. */
  readonly visible: Int32Array;
  readonly readsByCell: boolean;
  private readonly trail: Trail;
  private readonly records: Records;
  private readonly size: number;
  private readonly parks: number;
  private readonly tallest: number;
  private readonly tallestWeight: number;

  constructor(board: Board, trail: Trail, records: Records) {
    this.trail = trail;
    this.records = records;
    this.size = board.size;
    this.parks = board.parks;
    this.tallest = board.rankCount - 1;
    this.tallestWeight = board.weights[this.tallest];
    this.readsByCell = this.tallestWeight === 1;
    this.clues = new Int32Array(board.geometry.houses.length * 2);
    this.visible = new Int32Array(this.clues.length * 32).fill(ANY);
    for (const { house, front, back } of board.lines) {
      this.clues[house * 2] = front;
      this.clues[house * 2 + 1] = back;
    }
  }

  filterByCell(view: number): boolean {
    const { trail } = this;
    const { options, spare, fitting } = this.records;
    // Nothing behind the tallest building matters.
    const steps = this.size - lowestBit(this.byNearness(view, trail.places, this.tallest));
    const { candidates } = trail;
    const first = this.cellAt(view, 0);
    const stride = steps > 1 ? this.cellAt(view, 1) - first : 0;
    if (trail.level === 0) this.noteVisible(view, steps);
    for (let step = 0, cell = first; step < steps; step++, cell += stride) {
      options[step] = candidates[cell];
      spare[step] = 0;
    }
    this.records.sweep(steps, this.clues[view], 1 << this.tallest, 1, this.parks);
    const reason = reasonOf(SIGHT_BY_CELL, view);
    if ((options[0] & fitting[0]) === 0) return trail.fail(reason, NONE);
    for (let step = 0; step < steps; step++) {
      if (options[step] & ~fitting[step]) trail.narrow(this.cellAt(view, step), fitting[step], reason);
    }
    return true;
  }

  filterByRank(view: number): boolean {
    const { trail, size, tallest } = this;
    const { options, spare, fitting } = this.records;
    const first = trail.candidates[this.cellAt(view, 0)];
    const mayBePark = this.parks > 0 && (first & 1) !== 0;
    // Nothing lower than the first building matters.
    const steps = mayBePark ? tallest : tallest + 1 - lowestBit(first);
    for (let step = 0; step < steps; step++) {
      options[step] = this.byNearness(view, trail.places, tallest - step);
      spare[step] = 0;
    }
    this.records.sweep(steps, this.clues[view], mayBePark ? ANY : 1 << (size - 1), this.tallestWeight, 0);
    const reason = reasonOf(SIGHT_BY_RANK, view);
    if ((options[0] & fitting[0]) === 0) return trail.fail(reason, NONE);
    for (let step = 0; step < steps; step++) {
      for (let rest = options[step] & ~fitting[step]; rest !== 0; rest &= rest - 1) {
        const cell = this.cellAt(view, size - 1 - lowestBit(rest));
        if (!trail.narrow(cell, ~(1 << (tallest - step)), reason)) return false;
      }
    }
    return true;
  }

  explainByCell(view: number, target: number, lost: number, time: number, causes: Causes): number {
    const { trail, size } = this;
    const { options, spare, fitting } = this.records;
    for (let step = 0; step < size; step++) {
      const cell = this.cellAt(view, step);
      options[step] = cell === target ? lost : trail.candidatesBefore(cell, time);
      spare[step] = trail.rootCandidates[cell];
    }
    this.records.sweep(size, this.clues[view], ANY, 1, this.parks);
    let allowed = 0;
    for (let step = 0; step < size; step++) {
      const cell = this.cellAt(view, step);
      if (cell === target) allowed = fitting[step] & spare[step];
      else causes.add(cell, fitting[step]);
    }
    return allowed;
  }

  /** Here a cell loses one rank at a time. */
  explainByRank(view: number, target: number, lost: number, time: number, causes: Causes): number {
    const { trail, size, tallest } = this;
    const { spare, fitting } = this.records;
    const steps = size - this.parks;
    this.recallPlaces(view, target, lost, time);
    const first = this.cellAt(view, 0);
    const mayBePark = this.parks > 0 && (trail.candidatesBefore(first, time) & 1) !== 0;
    if (this.parks > 0 && !mayBePark) causes.add(first, 1);
    this.records.sweep(steps, this.clues[view], mayBePark ? ANY : 1 << (size - 1), this.tallestWeight, 0);
    for (let step = 0; step < steps; step++) {
      for (let rest = fitting[step] & spare[step]; rest !== 0; rest &= rest - 1) {
        causes.add(this.cellAt(view, size - 1 - lowestBit(rest)), 1 << (tallest - step));
      }
    }
    return ~lost;
  }

  /** Offers each rank the places that it had at that time, but the lost rank only the target. */
  private recallPlaces(view: number, target: number, lost: number, time: number): void {
    const { trail, size, tallest } = this;
    const { options, spare } = this.records;
    for (let step = 0; step <= tallest; step++) {
      const isLost = (lost >>> (tallest - step)) & 1;
      options[step] = isLost ? 0 : this.byNearness(view, trail.places, tallest - step);
      spare[step] = isLost ? 0 : this.byNearness(view, trail.rootPlaces, tallest - step);
    }
    for (let distance = 0; distance < size; distance++) {
      const cell = this.cellAt(view, distance);
      const lostSince = trail.candidatesBefore(cell, time) & ~trail.candidates[cell];
      for (let rest = cell === target ? lostSince | lost : lostSince & ~lost; rest !== 0; rest &= rest - 1) {
        options[tallest - lowestBit(rest)] |= 1 << (size - 1 - distance);
      }
    }
  }

  private noteVisible(view: number, steps: number): void {
    let ranks = ANY;
    for (let step = 0; step < this.size; step++) {
      this.visible[view * 32 + (view & 1 ? this.size - 1 - step : step)] = step < steps ? ranks : 0;
      const candidates = this.trail.candidates[this.cellAt(view, step)];
      ranks &= candidates | -candidates;
    }
  }

  private cellAt(view: number, distance: number): number {
    return this.trail.houseCells[(view >> 1) * 32 + (view & 1 ? this.size - 1 - distance : distance)];
  }

  /** The places of a rank, numbered so that the one next to the clue is the highest. */
  private byNearness(view: number, places: Int32Array, rank: number): number {
    const positions = places[(view >> 1) * 32 + rank];
    return view & 1 ? positions : reverseBits(positions << (32 - this.size));
  }
}
