// Finds the proof by contradiction that is easiest to read.

import type { TechniqueId } from '../../data/techniques.ts';
import { bitCount, hasAtMostOneBit, listBits } from '../../model/bits.ts';
import type { Filling } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import { type Notes, ranksInTwoPlaces } from '../core/notes.ts';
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

export function openCandidates(notes: Notes, solution?: Filling): Candidate[] {
  const { board, masks } = notes;
  const { houses, housesOfCell } = board.geometry;
  const inTwoPlaces = houses.map(({ cells }) => ranksInTwoPlaces(notes, cells));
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

function trialOf(notes: Notes, atlas: Atlas): Trial {
  const patterns = findersFor(notes.board, 'whole', ({ id }) => PATTERNS.includes(id));
  return new Trial(atlas, notes.masks, 'in-turn', patterns);
}

/** Some proofs without nesting, the easiest first, if there are any. No direct technique may apply to the notes. */
export function shortProofs(
  notes: Notes,
  { atlas, budget, solution }: ChainContext,
  range: 'near' | 'far' | 'any' = 'any',
): Proof[] {
  const trial = trialOf(notes, atlas);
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

/** How many candidates go once this one has. */
function gainOf(trial: Trial, { cell, rank }: Candidate): number {
  trial.suppose([{ cell, ranks: 1 << rank }]);
  trial.follow();
  const gain = trial.log.reduce((sum, { ranks }) => sum + bitCount(ranks), 0);
  trial.undo(0);
  return gain;
}

/** The proof without nesting that gains the most for its length, if there is one. */
export function mostUsefulProof(notes: Notes, { atlas, budget, solution }: ChainContext): Proof | undefined {
  const trial = trialOf(notes, atlas);
  const weighed = openCandidates(notes, solution).map((candidate) => {
    budget.spend();
    budget.checkTime();
    return { candidate, gain: gainOf(trial, candidate) };
  });
  let best: Candidate | undefined;
  let workPerGain = Number.POSITIVE_INFINITY;
  for (const { candidate, gain } of weighed.sort((a, b) => b.gain - a.gain)) {
    budget.checkTime();
    trial.assume(candidate.cell, candidate.rank);
    if (trial.follow(workPerGain * gain)) [best, workPerGain] = [candidate, trial.work / gain];
    trial.undo(0);
  }
  return best && refuteDirectly(trial, best);
}
