// Tells a proof by contradiction: replays it on a copy of the notes, giving each link its easiest reason.

import { hasAtMostOneBit, highestBit } from '../../model/bits.ts';
import type { SightLine } from '../../model/board.ts';
import type { Step } from '../../model/step.ts';
import { cellsOfConflict } from '../core/conflict.ts';
import { type Deduction, type Finder, premisesOf, type Telling } from '../core/finder.ts';
import { ALL_RANKS, type Loss } from '../core/notes.ts';
import { type Atlas, type Site, WHOLE_GRID } from '../core/sites.ts';
import { branchesAgainst } from '../line/proof.ts';
import { findersFor } from '../repertoire.ts';
import { markingDeduction } from '../techniques/markings.ts';
import { exclusionOf, hiddenSingleOf } from '../techniques/singles.ts';
import { narrowingOfDeadLine, stripCasesFor } from '../techniques/strip-cases.ts';
import { contradictionOf, tellConflict } from '../telling/conflict.ts';
import type { Scene } from '../telling/scene.ts';
import { stepOf } from '../telling/step.ts';
import type { Proof } from './proof.ts';

function removes({ losses }: Deduction, { cell, ranks }: Loss): boolean {
  return losses.some((loss) => loss.cell === cell && (ranks & ~loss.ranks) === 0);
}

const looksInLine = new WeakMap<SightLine, { finder: Finder; site: Site }[]>();

/** The named techniques that stay in a line, with their sites there. */
function listLooks(atlas: Atlas, line: SightLine): { finder: Finder; site: Site }[] {
  return findersFor(
    atlas.board,
    'whole',
    ({ id, rule, suits }) => rule !== 14 && id !== 'try-and-count' && suits !== 'boxes',
  ).flatMap((finder) =>
    finder.sites(atlas).flatMap((site) => (site.house === line.house ? { finder, site } : [])),
  );
}

function easiestInLine({ notes, atlas }: Scene, line: SightLine, losses: Loss[]): Deduction {
  const looks = looksInLine.get(line) ?? listLooks(atlas, line);
  looksInLine.set(line, looks);
  for (const { finder, site } of looks) {
    const deduction = finder.find(notes, site);
    if (deduction && losses.every((loss) => removes(deduction, loss))) return deduction;
  }
  return stripCasesFor(notes, line, losses);
}

function* deductionsInLine(see: Scene, line: SightLine, losses: readonly Loss[]): Generator<Deduction> {
  const { notes } = see;
  for (let left = notes.pending(losses); left.length > 0; left = notes.pending(losses))
    yield easiestInLine(see, line, left);
}

/** Whether the proof goes into the fillings of a line through this cell, after its link number `done`. */
function isInLineAhead({ links, conflict }: Proof, done: number, cell: number): boolean {
  if (conflict.kind === 'dead-line' && conflict.line.cells.includes(cell)) return true;
  return links.some(({ cause }, at) => at > done && cause.kind === 'line' && cause.line.cells.includes(cell));
}

/** The deductions of a proof, each made once the one before has been applied to the scene's notes. */
function* deductionsOf(see: Scene, proof: Proof): Generator<Deduction | undefined> {
  const { notes, atlas } = see;
  for (const [at, { cause, losses }] of proof.links.entries()) {
    if (cause.kind === 'exclusion') {
      // It removes what the proof needs, and what will leave a later line with fewer cases.
      const site = atlas.houses[cause.house];
      const targets = site.cells.filter(
        (cell) =>
          losses.some((loss) => loss.cell === cell) ||
          (!hasAtMostOneBit(notes.masks[cell]) && isInLineAhead(proof, at, cell)),
      );
      yield exclusionOf(notes, site, cause.rank, targets);
    }
    if (cause.kind === 'hidden-single') yield hiddenSingleOf(notes, atlas.houses[cause.house], cause.rank);
    if (cause.kind === 'line') yield* deductionsInLine(see, cause.line, losses);
    if (cause.kind === 'marking' && notes.pending(losses).length > 0)
      yield markingDeduction(cause.site, notes.pending(losses));
    if (cause.kind === 'deduction') yield cause.deduction;
    if (cause.kind === 'proof') yield contradictionDeduction(atlas, cause.proof);
  }
  const line = proof.conflict.kind === 'dead-line' && proof.conflict.line;
  if (!line) return;
  for (let next = narrowingOfDeadLine(notes, line); next; next = narrowingOfDeadLine(notes, line)) yield next;
}

function supposing(outer: Scene, { cell, rank }: Proof): Scene {
  const see = outer.copy();
  see.notes.remove(cell, ~(1 << rank));
  return see;
}

/** Whether a proof can be told in at most `maxSteps` steps, none of which only sums up a line. */
export function isPlainToTell(
  outer: Scene,
  proof: Proof,
  maxSteps: number = Number.POSITIVE_INFINITY,
): boolean {
  const see = supposing(outer, proof);
  let steps = 0;
  for (const deduction of deductionsOf(see, proof)) {
    if (!deduction) continue;
    if (deduction.isSummary || ++steps > maxSteps) return false;
    see.notes.apply(deduction.losses);
  }
  const line = proof.conflict.kind === 'dead-line' && proof.conflict.line;
  return !line || branchesAgainst(see.notes, line) !== undefined;
}

const MAX_STEPS_IN_LINE = 8;

/** In place of a summary: suppose one of its candidates, and narrow the line step by step until it fails. */
export function spelledOut(see: Scene, deduction: Deduction): Deduction {
  const { technique, site, losses, isSummary } = deduction;
  const { house } = site;
  const line = isSummary && see.atlas.lineOf[house];
  if (!line) return deduction;
  const [{ cell, ranks }] = losses;
  const rank = highestBit(ranks);
  const proof: Proof = {
    cell,
    rank,
    links: [{ cause: { kind: 'exclusion', house, rank }, losses: [] }],
    conflict: { kind: 'dead-line', line },
    premises: [],
    length: 0,
    cost: 0,
  };
  if (!isPlainToTell(see, proof, MAX_STEPS_IN_LINE)) return deduction;
  return {
    technique,
    site,
    losses: [{ cell, ranks: 1 << rank }],
    tell: (teller) => ({
      ...tellProof(teller, proof),
      cells: site.cells,
      clues: teller.cluesOf(house),
    }),
  };
}

function tellProof(outer: Scene, proof: Proof): Telling {
  const { cell, rank } = proof;
  const see = supposing(outer, proof);
  const chain: Step[] = [];
  for (const deduction of deductionsOf(see, proof)) {
    if (!deduction) continue;
    const told = spelledOut(see, deduction);
    chain.push(stepOf(see, told));
    see.notes.apply(told.losses);
  }
  const conflict = tellConflict(see, proof.conflict);
  const contradiction = contradictionOf(see, conflict);
  const assumed = see.mark(cell, rank);
  const decided = chain
    .flatMap((step) => [...step.place, ...step.leaves])
    .filter(({ row, col }) => see.notes.masks[row * see.board.size + col] !== 0);
  return {
    reason: { kind: 'proofOutline', assumed, decided, steps: chain.length, impasse: conflict.impasse },
    cells: [cell],
    clues: contradiction.clues,
    assume: assumed,
    chain,
    contradiction,
  };
}

/** The cells whose notes a proof reads. */
function cellsReadBy(atlas: Atlas, { cell, links, conflict }: Proof): number[] {
  const read = links.flatMap(({ cause }) => {
    if (cause.kind === 'proof') return cellsReadBy(atlas, cause.proof);
    if (cause.kind === 'deduction')
      return [...premisesOf(cause.deduction), ...cause.deduction.losses].map((loss) => loss.cell);
    if (cause.kind === 'line') return cause.line.cells;
    if (cause.kind === 'marking') return cause.site.cells;
    return cause.kind === 'assumption' ? [] : atlas.houses[cause.house].cells;
  });
  return [cell, ...read, ...cellsOfConflict(atlas, conflict)];
}

export function contradictionDeduction(atlas: Atlas, proof: Proof): Deduction {
  const { cell, rank, links } = proof;
  return {
    technique: links.some(({ cause }) => cause.kind === 'proof') ? 'nested-chain' : 'chain',
    site: { house: WHOLE_GRID, cells: [cell] },
    losses: [{ cell, ranks: 1 << rank }],
    premises: () => cellsReadBy(atlas, proof).map((read) => ({ cell: read, ranks: ALL_RANKS })),
    tell: (see) => tellProof(see, proof),
  };
}
