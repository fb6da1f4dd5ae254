// Learned clauses. A literal is a cell and a set of ranks, and says that the cell holds one of them. So one
// literal can mean "is 5", "is not 5" or "is below 5", and a clause names each cell at most once.
//
// All clauses lie in one array:   length | glue | last use | cell, ranks | cell, ranks | …
// The first two literals are watched: the clause is looked at only when one of them becomes impossible.
import type { Causes } from '../causes.ts';
import { CLAUSE, detailOf, propagatorOf, reasonOf, type Trail } from '../trail.ts';

const GLUE = 1;
const LAST_USE = 2;
const HEADER = 3;
/** A watch is the literal's ranks, the clause, and another literal whose truth saves the visit. */
const WATCH = 4;
const NO_WATCHES = new Int32Array(0);

/** The glue of a clause that does not follow from the propagators, and so must never be forgotten. */
export const PERMANENT = 0;

function grown(array: Int32Array, needed: number): Int32Array {
  const larger = new Int32Array(2 * needed);
  larger.set(array);
  return larger;
}

export class Clauses {
  count = 0;
  private readonly trail: Trail;
  private words: Int32Array = new Int32Array(1024);
  private end = 0;
  private clock = 0;
  private readonly watches: Int32Array[];
  private readonly watchEnds: Int32Array;

  constructor(trail: Trail) {
    this.trail = trail;
    this.watches = new Array<Int32Array>(trail.candidates.length).fill(NO_WATCHES);
    this.watchEnds = new Int32Array(trail.candidates.length);
  }

  /** Stores the clause and returns it as a reason. Its first two literals must be the last to have failed. */
  add({ length, cells, ranks }: Causes, glue: number): number {
    const clause = this.end;
    this.end += HEADER + 2 * length;
    if (this.end > this.words.length) this.words = grown(this.words, this.end);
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

  /** Visits the clauses whose watched literal on this cell has become impossible. */
  propagate(cell: number): boolean {
    const { candidates } = this.trail;
    const list = this.watches[cell];
    const ranks = candidates[cell];
    for (let at = this.watchEnds[cell] - WATCH; at >= 0; at -= WATCH) {
      if ((list[at] & ranks) !== 0 || (candidates[list[at + 2]] & ~list[at + 3]) === 0) continue;
      if (!this.visit(cell, list, at)) return false;
    }
    return true;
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
    this.watchEnds.fill(0);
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

  /** Moves the watch to a literal that is still possible. Failing that, the other watched one must hold. */
  private visit(cell: number, list: Int32Array, watch: number): boolean {
    const { words } = this;
    const { candidates } = this.trail;
    const clause = list[watch + 1];
    const first = clause + HEADER;
    const own = words[first] === cell ? first : first + 2;
    const other = 2 * first + 2 - own;
    list[watch + 2] = words[other];
    list[watch + 3] = words[other + 1];
    if ((candidates[words[other]] & ~words[other + 1]) === 0) return true;
    for (let at = first + 4, end = first + 2 * words[clause]; at < end; at += 2) {
      if ((candidates[words[at]] & words[at + 1]) === 0) continue;
      words[own] = words[at];
      words[own + 1] = words[at + 1];
      words[at] = cell;
      words[at + 1] = list[watch];
      this.watch(clause, own, other);
      this.watchEnds[cell] -= WATCH;
      for (let word = 0; word < WATCH; word++) list[watch + word] = list[this.watchEnds[cell] + word];
      return true;
    }
    return this.trail.narrow(words[other], words[other + 1], reasonOf(CLAUSE, clause));
  }

  private watchFirstTwo(clause: number): void {
    const first = clause + HEADER;
    if (this.words[clause] < 2) return;
    this.watch(clause, first, first + 2);
    this.watch(clause, first + 2, first);
  }

  private watch(clause: number, literal: number, blocker: number): void {
    const { words } = this;
    const cell = words[literal];
    const at = this.watchEnds[cell];
    if (at === this.watches[cell].length) this.watches[cell] = grown(this.watches[cell], at + 8 * WATCH);
    const list = this.watches[cell];
    list[at] = words[literal + 1];
    list[at + 1] = clause;
    list[at + 2] = words[blocker];
    list[at + 3] = words[blocker + 1];
    this.watchEnds[cell] = at + WATCH;
  }
}
