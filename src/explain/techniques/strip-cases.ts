// Rule 14: a candidate that no filling of its line uses must go.
import type { TechniqueId } from '../../data/techniques.ts';
import { hasAtMostOneBit, listBits } from '../../model/bits.ts';
import type { SightLine } from '../../model/board.ts';
import type { Deduction, Finder } from '../core/finder.ts';
import { type Loss, mergeLosses, type Notes } from '../core/notes.ts';
import { analyseLine } from '../line/analysis.ts';
import { branchesAgainst, MAX_CASES } from '../line/proof.ts';
import { type Refutation, tellFillings, tellGroups, tellRefutations } from '../telling/cases.ts';

/** A line with up to this many fillings is of the medium level. */
export const FEW_FILLINGS = 3;
/** Candidates that each fail at once are told together, up to this many. */
const MAX_QUICK_REFUTATIONS = 3;

interface Unused {
  fillings: number;
  losses: Loss[];
}

function unusedCandidates(notes: Notes, line: SightLine, maxFillings: number): Unused | undefined {
  const { count, support } = analyseLine(notes.board, line, notes.masks);
  const losses = count > 0 && count <= maxFillings && notes.narrow(line.cells, (at) => support[at]);
  return losses ? { fillings: count, losses } : undefined;
}

function casesIn(refutations: readonly Refutation[]): number {
  return refutations.reduce((sum, { branches }) => sum + branches.length, 0);
}

export function refuteLoss(notes: Notes, line: SightLine, loss: Loss, limit: number): Refutation | undefined {
  const branches = branchesAgainst(notes, line, limit, loss);
  return branches && { loss, branches };
}

/** The ranks of a loss all at once if that works, or else those that can be refuted one by one. */
function refuteRanks(notes: Notes, line: SightLine, loss: Loss, limit: number): Refutation[] {
  const whole = refuteLoss(notes, line, loss, limit);
  if (whole || hasAtMostOneBit(loss.ranks)) return whole ? [whole] : [];
  return listBits(loss.ranks).flatMap(
    (rank) => refuteLoss(notes, line, { cell: loss.cell, ranks: 1 << rank }, limit) ?? [],
  );
}

export function byFillings(line: SightLine, { fillings, losses }: Unused): Deduction {
  const technique = fillings <= FEW_FILLINGS ? 'strip-cases' : 'many-strip-cases';
  return { technique, site: line, losses, tell: (see) => tellFillings(see, line) };
}

export function byRefutations(
  line: SightLine,
  refutations: Refutation[],
  technique: TechniqueId = 'many-strip-cases',
): Deduction {
  return {
    technique,
    site: line,
    losses: mergeLosses(refutations.map(({ loss }) => loss)),
    tell: (see) => tellRefutations(see, line, refutations),
  };
}

function byGroups(line: SightLine, losses: Loss[]): Deduction {
  return {
    technique: 'many-strip-cases',
    site: line,
    losses,
    isSummary: true,
    tell: (see) => tellGroups(see, line, losses),
  };
}

/**
 * The clearest deduction about `losses`, which no filling of the line may use. It removes them all if their proof
 * fits in one step, and otherwise some of them.
 */
export function stripCasesFor(notes: Notes, line: SightLine, losses: Loss[]): Deduction {
  const fillings = analyseLine(notes.board, line, notes.masks).count;
  if (fillings <= FEW_FILLINGS) return byFillings(line, { fillings, losses });
  const limit = Math.min(MAX_CASES, fillings - 1);
  const refutations = losses.flatMap((loss) => refuteRanks(notes, line, loss, limit));
  const proved = mergeLosses(refutations.map(({ loss }) => loss));
  const isAllProved = losses.every(({ ranks }, at) => proved[at]?.ranks === ranks);
  if (isAllProved && casesIn(refutations) <= limit) return byRefutations(line, refutations);
  if (fillings <= MAX_CASES) return byFillings(line, { fillings, losses });
  while (casesIn(refutations) > MAX_CASES) refutations.pop();
  return refutations.length > 0 ? byRefutations(line, refutations) : byGroups(line, losses);
}

/** For a line that has no filling, but takes too many cases to show it: a step that leaves fewer. */
export function narrowingOfDeadLine(notes: Notes, line: SightLine): Deduction | undefined {
  if (branchesAgainst(notes, line)) return undefined;
  for (let rank = notes.board.rankCount - 1; rank >= 0; rank--) {
    for (const cell of notes.placesOf(line.cells, 1 << rank)) {
      const refutation = refuteLoss(notes, line, { cell, ranks: 1 << rank }, MAX_CASES);
      if (refutation) return byRefutations(line, [refutation]);
    }
  }
  return undefined;
}

function stripFinder(
  maxFillings: number,
  deductionOf: (line: SightLine, unused: Unused, notes: Notes) => Deduction | undefined,
): Finder<SightLine> {
  return {
    id: maxFillings <= FEW_FILLINGS ? 'strip-cases' : 'many-strip-cases',
    sites: ({ lines }) => lines,
    find(notes, line) {
      const unused = unusedCandidates(notes, line, maxFillings);
      return unused && deductionOf(line, unused, notes);
    },
  };
}

function refutingFinder(limit: number): Finder<SightLine> {
  return stripFinder(Number.POSITIVE_INFINITY, (line, { losses }, notes) => {
    const found: Refutation[] = [];
    const wanted = limit === 1 ? MAX_QUICK_REFUTATIONS : 1;
    for (let at = 0; at < losses.length && found.length < wanted; at++) {
      found.push(...refuteRanks(notes, line, losses[at], limit));
    }
    return found.length > 0 ? byRefutations(line, found.slice(0, wanted)) : undefined;
  });
}

/** Candidates that fail in a single case: with one in place, a clue plainly sees too many or too few. */
function tryAndCount(most: number): Finder<SightLine> {
  const finder = stripFinder(Number.POSITIVE_INFINITY, (line, { losses }, notes) => {
    const found: Refutation[] = [];
    for (let at = 0; at < losses.length && found.length < most; at++)
      found.push(...refuteRanks(notes, line, losses[at], 1));
    return found.length > 0 ? byRefutations(line, found.slice(0, most), 'try-and-count') : undefined;
  });
  return { ...finder, id: 'try-and-count' };
}

/** For grading: a line loses all its unused candidates at once, however long the proof would be. */
export function wholeStripFinders(): Finder<SightLine>[] {
  return [
    stripFinder(FEW_FILLINGS, byFillings),
    tryAndCount(Number.POSITIVE_INFINITY),
    stripFinder(MAX_CASES, byFillings),
    stripFinder(Number.POSITIVE_INFINITY, (line, { losses }) => byGroups(line, losses)),
  ];
}

/** For telling: the same candidates go in the end, but the shortest proof anywhere on the grid comes first. */
export function toldStripFinders(): Finder<SightLine>[] {
  return [
    stripFinder(FEW_FILLINGS, byFillings),
    tryAndCount(1),
    refutingFinder(1),
    refutingFinder(2),
    stripFinder(MAX_CASES, byFillings),
    refutingFinder(4),
    refutingFinder(MAX_CASES),
    stripFinder(Number.POSITIVE_INFINITY, (line, { losses }) => byGroups(line, losses.slice(0, 1))),
  ];
}
