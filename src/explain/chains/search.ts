// Finds the proof by contradiction that is easiest to read.

import type { TechniqueId } from '../../data/techniques.ts';
import { bitCount, hasAtMostOneBit, listBits } from '../../model/bits.ts';
import type { Filling } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import type { Notes } from '../core/notes.ts';
import type { Atlas } from '../core/sites.ts';
import { findersFor } from '../repertoire.ts';
import type { Proof } from './proof.ts';
import { Trial } from './trial.ts';
import { trimmedProof } from './trim.ts';

export interface Candidate {
  cell: number;
  rank: number;
  /** Its cell has one other candidate, or a house one other place for it: refuting it decides a cell. */
  isDecisive: boolean;
}

export interface ChainContext {
  atlas: Atlas;
  budget: Budget;
  /** If the solution is known, its candidates need not be tried. The proofs are the same without it. */
  solution?: Filling;
}

/** What a chain may use besides singles and strips. */
const PATTERNS: readonly TechniqueId[] = ['pointing', 'claiming', 'naked-pair', 'hidden-pair'];
/** Only the trials that fail soonest are trimmed and compared. */
const SHORTLIST = 20;
/** A proof that decides a cell is worth this much more reading than one that only removes a candidate. */
const WORTH_OF_DECIDING = 1.2;

export function openCandidates({ board, masks }: Notes, solution?: Filling): Candidate[] {
  const { houses, housesOfCell } = board.geometry;
  const inTwoPlaces = houses.map(({ cells }) => {
    let [once, twice, thrice] = [0, 0, 0];
    for (const cell of cells) {
      thrice |= twice & masks[cell];
      twice |= once & masks[cell];
      once |= masks[cell];
    }
    return twice & ~thrice;
  });
  const candidates: Candidate[] = [];
  for (const [cell, mask] of masks.entries()) {
    if (hasAtMostOneBit(mask)) continue;
    const decisive = housesOfCell[cell].reduce(
      (all, house) => all | inTwoPlaces[house],
      bitCount(mask) === 2 ? mask : 0,
    );
    for (const rank of listBits(mask)) {
      if (rank !== solution?.[cell])
        candidates.push({ cell, rank, isDecisive: ((decisive >>> rank) & 1) === 1 });
    }
  }
  return candidates;
}

/** Tries a candidate and puts the trial back as it was. */
export function refuteDirectly(trial: Trial, { cell, rank }: Candidate): Proof | undefined {
  const start = trial.log.length;
  trial.assume(cell, rank);
  const conflict = trial.follow();
  const proof = conflict && trimmedProof(trial, conflict, start, cell, rank);
  trial.undo(start);
  return proof;
}

/** The candidates that lead to a conflict with the least work, which is at most `maxWork`. */
function soonestToFail(
  trial: Trial,
  candidates: readonly Candidate[],
  maxWork: number,
  budget: Budget,
): Candidate[] {
  const failed: { candidate: Candidate; work: number }[] = [];
  for (const candidate of candidates) {
    budget.spend();
    budget.checkTime();
    const nearBest = failed.length > 0 ? 2 * failed[0].work + trial.board.size : maxWork;
    trial.assume(candidate.cell, candidate.rank);
    if (trial.follow(Math.min(maxWork, nearBest, failed[SHORTLIST - 1]?.work ?? maxWork))) {
      failed.push({ candidate, work: trial.work });
      failed.sort((a, b) => a.work - b.work);
    }
    trial.undo(0);
  }
  return failed.slice(0, SHORTLIST).map(({ candidate }) => candidate);
}

/** Some proofs without nesting, the easiest first, if there are any. No direct technique may apply to the notes. */
export function shortProofs(
  notes: Notes,
  { atlas, budget, solution }: ChainContext,
  range: 'near' | 'far' | 'any' = 'any',
): Proof[] {
  const patterns = findersFor(notes.board, 'whole', ({ id }) => PATTERNS.includes(id));
  const trial = new Trial(atlas, notes.masks, 'in-turn', patterns);
  const candidates = openCandidates(notes, solution);
  let shortlist = range === 'far' ? [] : soonestToFail(trial, candidates, 4 * notes.board.size, budget);
  if (shortlist.length === 0 && range !== 'near')
    shortlist = soonestToFail(trial, candidates, Number.POSITIVE_INFINITY, budget);
  const priced = shortlist.flatMap((candidate) => {
    const proof = refuteDirectly(trial, candidate);
    return proof ? [{ proof, price: proof.cost - (candidate.isDecisive ? WORTH_OF_DECIDING : 0) }] : [];
  });
  return priced.sort((a, b) => a.price - b.price).map(({ proof }) => proof);
}
