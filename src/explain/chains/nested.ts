// Proofs by contradiction that hold others, for when no plain one exists. They always end, so nothing stalls.
import type { Budget } from '../../model/budget.ts';
import type { Notes } from '../core/notes.ts';
import type { Proof } from './proof.ts';
import { type Candidate, type ChainContext, openCandidates, refuteDirectly } from './search.ts';
import { Trial } from './trial.ts';
import { trimmedProof } from './trim.ts';

/** How many assumptions are tried with one level of nesting, and how many successes are compared. */
const MAX_ATTEMPTS = 24;
const ENOUGH_PROOFS = 3;

/** Decisive candidates first, and among them those with the most consequences. */
function mostTelling(trial: Trial, candidates: readonly Candidate[], budget: Budget): Candidate[] {
  const start = trial.log.length;
  const weighed = candidates.map((candidate) => {
    budget.spend();
    trial.assume(candidate.cell, candidate.rank);
    trial.follow();
    const weight = (trial.log.length - start) * (candidate.isDecisive ? 3 : 1);
    trial.undo(start);
    return { candidate, weight };
  });
  return weighed.sort((a, b) => b.weight - a.weight).map(({ candidate }) => candidate);
}

/** Removes candidates that fail directly, the decisive ones if any does. Tells whether there was one. */
function removeFailing(trial: Trial, budget: Budget): boolean {
  const candidates = openCandidates(trial);
  const start = trial.log.length;
  for (const isDecisive of [true, false]) {
    for (const candidate of candidates) {
      const mask = trial.masks[candidate.cell];
      const bit = 1 << candidate.rank;
      if (candidate.isDecisive !== isDecisive || mask === bit || (mask & bit) === 0) continue;
      budget.spend();
      const proof = refuteDirectly(trial, candidate);
      if (!proof) continue;
      trial.accept(proof);
      if (trial.follow()) return true;
    }
    if (trial.log.length > start) return true;
  }
  return false;
}

function refuteNested(
  trial: Trial,
  { cell, rank }: Candidate,
  mayGoDeeper: boolean,
  budget: Budget,
): Proof | undefined {
  const start = trial.log.length;
  trial.assume(cell, rank);
  while (!trial.follow()) {
    if (removeFailing(trial, budget)) continue;
    const [next] = mayGoDeeper ? mostTelling(trial, openCandidates(trial), budget) : [];
    const inner = next && refuteNested(trial, next, true, budget);
    if (!inner) break;
    trial.accept(inner);
  }
  const proof = trial.conflict && trimmedProof(trial, trial.conflict, start, cell, rank);
  trial.undo(start);
  return proof;
}

/** The notes must have no solution, or only the one in the context. */
export function nestedProof(notes: Notes, { atlas, budget, solution }: ChainContext): Proof | undefined {
  const trial = new Trial(atlas, notes.masks, 'in-turn');
  const candidates = mostTelling(trial, openCandidates(notes, solution), budget).slice(0, MAX_ATTEMPTS);
  const proofs: Proof[] = [];
  for (let at = 0; at < candidates.length && proofs.length < ENOUGH_PROOFS; at++) {
    const proof = refuteNested(trial, candidates[at], false, budget);
    if (proof) proofs.push(proof);
  }
  const [cheapest] = proofs.sort((a, b) => a.cost - b.cost);
  return cheapest ?? (candidates[0] && refuteNested(trial, candidates[0], true, budget));
}
