// Learned clauses. A literal is a cell and a set of ranks, and says that the cell holds one of them. So one
// literal can mean "is 5", "is not 5" or "is below 5", and a clause names each cell at most once.
//
// All clauses lie in one array:   length | glue | last use | next, next | cell, ranks | cell, ranks | …
// The first two literals are watched, each through one of its ranks: the clause is looked at only when the cell
// loses that rank. A watch is `clause * 2` or one more, and those on one candidate form a chain through `next`.
import { lowestBit } from '../../model/bits.ts';
import type { Causes } from '../causes.ts';
import { CLAUSE, detailOf, NONE, propagatorOf, reasonOf, type Trail } from '../trail.ts';

const GLUE = 1;
const LAST_USE = 2;
const NEXT = 3;
const HEADER = 5;

/** The glue of a clause that does not follow from the propagators, and so must never be forgotten. */
export const PERMANENT = 0;

function literalOf(watch: number): number {
  return (watch >> 1) + HEADER + 2 * (watch & 1);
}

export class Clauses {
  count = 0;
  private readonly trail: Trail;
  private words: Int32Array = new Int32Array(1024);
  private end = 0;
  private clock = 0;
  /** At `cell * 32 + rank`: the first watch on that candidate. */
  private readonly watches: Int32Array;

  constructor(trail: Trail) {
    this.trail = trail;
    this.watches = new Int32Array(trail.candidates.length * 32).fill(NONE);
  }

  /** Stores the clause and returns it as a reason. Its first two literals must be the last to have failed. */
  add({ length, cells, ranks }: Causes, glue: number): number {
    const clause = this.end;
    this.end += HEADER + 2 * length;
    if (this.end > this.words.length) {
      const larger = new Int32Array(2 * this.end);
      larger.set(this.words);
      this.words = larger;
    }
    const { words } = this;
    words[clause] = length;
    words[clause + GLUE] = glue;
    words[clause + LAST_USE] = ++this.clock;
    for (let at = 0; at < length; at++) {
      words[clause + HEADER + 2 * at] = cells[at];
      words[clause + HEADER + 2 * at + 1] = ranks[at];
    }
    this.count++;
    this.watchFirstTwo(clause);
    return reasonOf(CLAUSE, clause);
  }

  /** Visits the clauses that watch what one entry of the trail has lost. */
  follow(entry: number): boolean {
    const { trail, watches, words } = this;
    const cell = trail.cellAt[entry];
    let consistent = true;
    for (let rest = trail.lostAt[entry]; rest !== 0 && consistent; rest &= rest - 1) {
      const chain = cell * 32 + lowestBit(rest);
      let watch = watches[chain];
      watches[chain] = NONE;
      while (watch !== NONE) {
        const next = words[(watch >> 1) + NEXT + (watch & 1)];
        if (!consistent || !this.move(watch)) {
          this.link(watch, cell, rest);
          consistent &&= this.force(watch ^ 1);
        }
        watch = next;
      }
    }
    return consistent;
  }

  explain(clause: number, target: number, causes: Causes): number {
    const { words } = this;
    let allowed = 0;
    for (let at = clause + HEADER, end = at + 2 * words[clause]; at < end; at += 2) {
      if (words[at] === target) allowed = words[at + 1];
      else causes.add(words[at], words[at + 1]);
    }
    words[clause + LAST_USE] = this.clock;
    return allowed;
  }

  /** Drops the less useful half, apart from the clauses that the trail gives as reasons. */
  forgetHalf(): void {
    const { words, trail } = this;
    const entriesByClause = new Map<number, number>();
    for (let entry = 0; entry < trail.length; entry++) {
      const reason = trail.reasonAt[entry];
      if (propagatorOf(reason) === CLAUSE) entriesByClause.set(detailOf(reason), entry);
    }
    const all: number[] = [];
    for (let clause = 0; clause < this.end; clause += HEADER + 2 * words[clause]) all.push(clause);
    const burden = (clause: number): number =>
      words[clause + GLUE] ** 2 * (this.clock - words[clause + LAST_USE] + 100);
    const limit = Float64Array.from(all, burden).sort()[all.length >> 1];
    const kept = all.filter(
      (clause) => burden(clause) < limit || words[clause + GLUE] === PERMANENT || entriesByClause.has(clause),
    );
    this.watches.fill(NONE);
    this.count = kept.length;
    this.end = 0;
    for (const clause of kept) {
      const entry = entriesByClause.get(clause);
      if (entry !== undefined) trail.reasonAt[entry] = reasonOf(CLAUSE, this.end);
      const span = HEADER + 2 * words[clause];
      words.copyWithin(this.end, clause, clause + span);
      this.watchFirstTwo(this.end);
      this.end += span;
    }
  }

  /** Moves the watch to a candidate that is left. False if there is none, or if the other literal is true anyway. */
  private move(watch: number): boolean {
    const { words } = this;
    const { candidates } = this.trail;
    const own = literalOf(watch);
    const other = literalOf(watch ^ 1);
    if ((candidates[words[other]] & ~words[other + 1]) === 0) return false;
    let at = own;
    if ((candidates[words[own]] & words[own + 1]) === 0) {
      const first = (watch >> 1) + HEADER;
      const end = first + 2 * words[watch >> 1];
      at = first + 4;
      while (at < end && (candidates[words[at]] & words[at + 1]) === 0) at += 2;
      if (at === end) return false;
    }
    const cell = words[at];
    const ranks = words[at + 1];
    words[at] = words[own];
    words[at + 1] = words[own + 1];
    words[own] = cell;
    words[own + 1] = ranks;
    this.link(watch, cell, candidates[cell] & ranks);
    return true;
  }

  private force(watch: number): boolean {
    const at = literalOf(watch);
    return this.trail.narrow(this.words[at], this.words[at + 1], reasonOf(CLAUSE, watch >> 1));
  }

  /** A literal that has failed is watched through the rank that will come back first. */
  private watchFirstTwo(clause: number): void {
    const { words, trail } = this;
    if (words[clause] < 2) return;
    for (let watch = 2 * clause; watch < 2 * clause + 2; watch++) {
      const cell = words[literalOf(watch)];
      const ranks = words[literalOf(watch) + 1];
      this.link(
        watch,
        cell,
        ranks & trail.candidates[cell] || ranks & trail.lostAt[trail.timeOfLoss(cell, ranks)],
      );
    }
  }

  /** Watches the lowest of these ranks. */
  private link(watch: number, cell: number, ranks: number): void {
    const chain = cell * 32 + lowestBit(ranks);
    this.words[(watch >> 1) + NEXT + (watch & 1)] = this.watches[chain];
    this.watches[chain] = watch;
  }
}
