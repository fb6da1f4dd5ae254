// Follows the consequences of notes as fast as it can, keeping a log that can be undone or cut down to a proof.

import { bitCount, hasAtMostOneBit, lowestBit } from '../../model/bits.ts';
import type { SightLine } from '../../model/board.ts';
import { type Conflict, missingRank } from '../core/conflict.ts';
import type { Finder } from '../core/finder.ts';
import { keptByMarking, type MarkingSite } from '../core/markings.ts';
import { type Loss, Notes, singleRanks } from '../core/notes.ts';
import { Scanner } from '../core/scanner.ts';
import type { Atlas } from '../core/sites.ts';
import { analyseLine } from '../line/analysis.ts';
import type { Cause, Proof } from './proof.ts';

export interface LogEntry {
  cell: number;
  ranks: number;
  cause: Cause;
}

/**
 * When clued lines and markings are analysed: `in-turn` with the singles of their house, which reaches near consequences first
 * and so gives short proofs; `last`, when singles have run out, which is the least work; or `never`.
 * Only `in-turn` keeps a log.
 */
export type LineTiming = 'in-turn' | 'last' | 'never';

export class Trial extends Notes {
  readonly atlas: Atlas;
  readonly log: LogEntry[] = [];
  conflict: Conflict | undefined;
  /** The cells and houses examined since the last assumption: roughly how far its consequences lie. */
  work = 0;
  private readonly timing: LineTiming;
  private readonly scanner: Scanner;
  private cause: Cause = { kind: 'assumption' };
  private readonly decidedCells: number[] = [];
  private readonly changedHouses: number[] = [];
  private nextCell = 0;
  private nextHouse = 0;
  private readonly isWaiting: Uint8Array;
  private readonly changedLines = new Set<SightLine>();
  private readonly changedMarkings = new Set<MarkingSite>();
  /** For each cell, the markings to follow when it changes. */
  private readonly markingsAt: MarkingSite[][] = [];

  /** `finders` are asked whenever singles and lines have nothing more. */
  constructor(atlas: Atlas, masks: ArrayLike<number>, timing: LineTiming, finders: readonly Finder[] = []) {
    super(atlas.board, masks);
    this.atlas = atlas;
    this.timing = timing;
    this.scanner = new Scanner(this, atlas, finders);
    this.isWaiting = new Uint8Array(atlas.houses.length);
    for (const site of timing === 'never' ? [] : atlas.markings) {
      for (const cell of site.cells) this.markingsAt[cell] = [...(this.markingsAt[cell] ?? []), site];
    }
  }

  override remove(cell: number, unwanted: number): void {
    const ranks = this.masks[cell] & unwanted;
    if (ranks === 0) return;
    super.remove(cell, ranks);
    if (this.timing === 'in-turn') this.log.push({ cell, ranks, cause: this.cause });
    this.notice(cell);
  }

  /** For notes whose singles and lines have not been followed yet. */
  noticeEverything(): void {
    for (let cell = 0; cell < this.masks.length; cell++) this.notice(cell);
  }

  assume(cell: number, rank: number): void {
    this.suppose([{ cell, ranks: ~(1 << rank) }]);
  }

  suppose(losses: readonly Loss[]): void {
    this.work = 0;
    this.cause = { kind: 'assumption' };
    this.apply(losses);
  }

  /** Removes the candidate that a proof refutes. */
  accept(proof: Proof): void {
    this.cause = { kind: 'proof', proof };
    this.remove(proof.cell, 1 << proof.rank);
  }

  /** Goes back to when the log had this length, and nothing was left to follow. */
  undo(logLength: number): void {
    const { log, masks } = this;
    for (let at = log.length - 1; at >= logLength; at--) masks[log[at].cell] |= log[at].ranks;
    log.length = logLength;
    this.conflict = undefined;
    this.decidedCells.length = this.changedHouses.length = this.nextCell = this.nextHouse = 0;
    this.isWaiting.fill(0);
    this.changedMarkings.clear();
  }

  /** Draws conclusions until a conflict, the end, or the limit on `work`. */
  follow(maxWork: number = Number.POSITIVE_INFINITY): Conflict | undefined {
    for (; !this.conflict && this.work < maxWork; this.work++) {
      if (this.nextCell < this.decidedCells.length) this.exclude(this.decidedCells[this.nextCell++]);
      else if (this.nextHouse < this.changedHouses.length) this.examine(this.changedHouses[this.nextHouse++]);
      else if (this.changedMarkings.size > 0) this.filterMarking();
      else if (this.changedLines.size > 0) this.filter(this.takeNarrowestLine());
      else if (!this.askFinders()) break;
    }
    return this.conflict;
  }

  private notice(cell: number): void {
    const mask = this.masks[cell];
    if (mask === 0) this.conflict ??= { kind: 'empty', cell };
    else if (hasAtMostOneBit(mask)) this.decidedCells.push(cell);
    if (cell < this.markingsAt.length)
      for (const site of this.markingsAt[cell] ?? []) this.changedMarkings.add(site);
    const houses = this.board.geometry.housesOfCell[cell];
    for (let at = 0; at < houses.length; at++) {
      if (this.isWaiting[houses[at]]) continue;
      this.isWaiting[houses[at]] = 1;
      this.changedHouses.push(houses[at]);
    }
  }

  private exclude(cell: number): void {
    const { masks, board } = this;
    const bit = masks[cell];
    for (const house of board.geometry.housesOfCell[cell]) {
      const { cells } = board.geometry.houses[house];
      let moreCopies = bit === 1 && board.parks > 1 ? board.parks - 1 : 0;
      if (moreCopies > 0 && cells.filter((other) => masks[other] === bit).length <= moreCopies) continue;
      this.cause = { kind: 'exclusion', house, rank: lowestBit(bit) };
      for (let at = 0; at < cells.length; at++) {
        const other = cells[at];
        if ((masks[other] & bit) === 0 || other === cell) continue;
        if (masks[other] === bit && moreCopies > 0) moreCopies--;
        else this.remove(other, bit);
      }
      if (this.conflict) return;
    }
  }

  private examine(house: number): void {
    const { masks, board } = this;
    const { cells } = board.geometry.houses[house];
    this.isWaiting[house] = 0;
    let once = 0;
    let twice = 0;
    let open = 0;
    for (let at = 0; at < cells.length; at++) {
      const mask = masks[cells[at]];
      twice |= once & mask;
      once |= mask;
      if (!hasAtMostOneBit(mask)) open |= mask;
    }
    this.conflict = missingRank(this, house, once);
    if (this.conflict) return;
    const lone = open & ~twice & singleRanks(board);
    const line = this.timing === 'never' ? undefined : this.atlas.lineOf[house];
    if (lone) this.place(house, lowestBit(lone));
    else if (board.parks > 1 && open & 1 && this.placesOf(cells, 1).length === board.parks)
      this.place(house, 0);
    else if (line && this.timing === 'last') this.changedLines.add(line);
    else if (line) this.filter(line);
  }

  private place(house: number, rank: number): void {
    this.cause = { kind: 'hidden-single', house, rank };
    for (const cell of this.atlas.houses[house].cells) {
      if ((this.masks[cell] >>> rank) & 1) this.remove(cell, ~(1 << rank));
    }
  }

  private filter(line: SightLine): void {
    const { count, support } = analyseLine(this.board, line, this.masks);
    if (count === 0) {
      this.conflict = { kind: 'dead-line', line };
      return;
    }
    this.cause = { kind: 'line', line };
    // Its own removals leave a line with the same fillings, so it need not be examined again.
    const wasWaiting = this.isWaiting[line.house];
    this.isWaiting[line.house] = 1;
    for (let at = 0; at < line.cells.length; at++) this.remove(line.cells[at], ~support[at]);
    this.isWaiting[line.house] = wasWaiting;
  }

  private filterMarking(): void {
    const [site] = this.changedMarkings;
    const kept = keptByMarking(site, this.masks);
    this.cause = { kind: 'marking', site };
    if (kept) for (const [at, cell] of site.cells.entries()) this.remove(cell, ~kept[at]);
    else this.conflict = { kind: 'broken', site };
    this.changedMarkings.delete(site);
  }

  /** A line with few candidates is the cheapest to analyse, and the likeliest to yield. */
  private takeNarrowestLine(): SightLine {
    let [narrowest] = this.changedLines;
    let fewest = Number.POSITIVE_INFINITY;
    for (const line of this.changedLines) {
      let candidates = 0;
      for (let at = 0; at < line.cells.length; at++) candidates += bitCount(this.masks[line.cells[at]]);
      if (candidates < fewest) [narrowest, fewest] = [line, candidates];
    }
    this.changedLines.delete(narrowest);
    return narrowest;
  }

  private askFinders(): boolean {
    const deduction = this.isFilled() ? undefined : this.scanner.next();
    if (!deduction) return false;
    this.cause = { kind: 'deduction', deduction };
    this.apply(deduction.losses);
    return true;
  }
}
