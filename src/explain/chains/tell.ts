// Tells a proof by contradiction: replays it on a copy of the notes, giving each link its easiest reason.
import { hasAtMostOneBit, highestBit } from '../../model/bits.ts';
import type { SightLine } from '../../model/board.ts';
import type { Step } from '../../model/step.ts';
import type { Deduction, Telling } from '../core/finder.ts';
import { ALL_RANKS, type Loss, Notes } from '../core/notes.ts';
import { type Atlas, WHOLE_GRID } from '../core/sites.ts';
import { casesAgainst } from '../line/proof.ts';
import { findersFor } from '../repertoire.ts';
import { exclusionOf, hiddenSingleOf } from '../techniques/singles.ts';
import { narrowingOfDeadLine, stripCasesFor } from '../techniques/strip-cases.ts';
import { conflictInBrief, contradictionOf } from '../telling/conflict.ts';
import { Narrator, several } from '../telling/narrator.ts';
import { stepOf } from '../telling/step.ts';
import type { Proof } from './proof.ts';

function removes({ losses }: Deduction, { cell, ranks }: Loss): boolean {
  return losses.some((loss) => loss.cell === cell && (ranks & ~loss.ranks) === 0);
}

function easiestInLine({ notes, atlas }: Narrator, line: SightLine, losses: Loss[]): Deduction {
  const staysInLine = findersFor(
    notes.board,
    'whole',
    ({ rule, suits }) => rule !== 14 && suits !== 'boxes' && suits !== 'diagonals',
  );
  for (const finder of staysInLine) {
    for (const site of finder.sites(atlas)) {
      const deduction = site.house === line.house ? finder.find(notes, site) : undefined;
      if (deduction && losses.every((loss) => removes(deduction, loss))) return deduction;
    }
  }
  return stripCasesFor(notes, line, losses);
}

function* deductionsInLine(say: Narrator, line: SightLine, losses: readonly Loss[]): Generator<Deduction> {
  const stillThere = (): Loss[] =>
    losses
      .map(({ cell, ranks }) => ({ cell, ranks: ranks & say.notes.masks[cell] }))
      .filter(({ ranks }) => ranks !== 0);
  for (let left = stillThere(); left.length > 0; left = stillThere()) yield easiestInLine(say, line, left);
}

/** The cells of the lines whose fillings the proof goes into after its link number `done`. */
function linesAhead({ lineOf }: Atlas, { links, conflict }: Proof, done: number): number[] {
  const cells = links.slice(done + 1).flatMap(({ cause }) => (cause.kind === 'line' ? cause.line.cells : []));
  return conflict.kind === 'dead-line' ? [...cells, ...(lineOf[conflict.house]?.cells ?? [])] : cells;
}

/** "r1c2 is 5" for each cell that the chain decides, in order. */
function decisions(say: Narrator, before: Notes, order: readonly number[]): string[] {
  return order
    .filter((cell) => before.masks[cell] !== say.notes.masks[cell] && say.notes.masks[cell] !== 0)
    .map((cell) => `${say.cell(cell)} is ${say.heights(say.notes.masks[cell])}`);
}

const MAX_DECISIONS_IN_OUTLINE = 5;

function outline(facts: readonly string[], steps: number): string {
  if (facts.length === 0) return steps === 0 ? 'Then' : `Then, ${several(steps, 'step')} later,`;
  const first = facts.slice(0, MAX_DECISIONS_IN_OUTLINE).join(', ');
  return `Then ${first}, ${facts.length > MAX_DECISIONS_IN_OUTLINE ? 'and so on until' : 'and in the end'}`;
}

/** The deductions of a proof, each made once the one before has been applied to the narrator's notes. */
function* deductionsOf(say: Narrator, proof: Proof): Generator<Deduction | undefined> {
  const { notes, atlas } = say;
  for (const [at, { cause, losses }] of proof.links.entries()) {
    if (cause.kind === 'exclusion') {
      // It removes what the proof needs, and what will leave a later line with fewer cases.
      const site = atlas.houses[cause.house];
      const ahead = linesAhead(atlas, proof, at).filter((cell) => !hasAtMostOneBit(notes.masks[cell]));
      const useful = [...losses.map(({ cell }) => cell), ...ahead];
      const targets = site.cells.filter((cell) => useful.includes(cell));
      yield exclusionOf(notes, site, cause.rank, targets);
    }
    if (cause.kind === 'hidden-single') yield hiddenSingleOf(notes, atlas.houses[cause.house], cause.rank);
    if (cause.kind === 'line') yield* deductionsInLine(say, cause.line, losses);
    if (cause.kind === 'deduction') yield cause.deduction;
    if (cause.kind === 'proof') yield contradictionDeduction(atlas, cause.proof);
  }
  const line = proof.conflict.kind === 'dead-line' && atlas.lineOf[proof.conflict.house];
  if (!line) return;
  for (let next = narrowingOfDeadLine(notes, line); next; next = narrowingOfDeadLine(notes, line)) yield next;
}

function supposing({ atlas, notes }: Narrator, { cell, rank }: Proof): Narrator {
  const say = new Narrator(atlas, new Notes(notes.board, notes.masks));
  say.notes.remove(cell, ~(1 << rank));
  return say;
}

/** Whether a proof can be told in at most `maxSteps` steps, none of which only sums up a line. */
export function isPlainToTell(
  outer: Narrator,
  proof: Proof,
  maxSteps: number = Number.POSITIVE_INFINITY,
): boolean {
  const say = supposing(outer, proof);
  let steps = 0;
  for (const deduction of deductionsOf(say, proof)) {
    if (!deduction) continue;
    if (deduction.isSummary || ++steps > maxSteps) return false;
    say.notes.apply(deduction.losses);
  }
  const line = proof.conflict.kind === 'dead-line' && say.atlas.lineOf[proof.conflict.house];
  return !line || casesAgainst(say.notes, line) !== undefined;
}

const MAX_STEPS_IN_LINE = 8;

/** In place of a summary: suppose one of its candidates, and narrow the line step by step until it fails. */
export function spelledOut(say: Narrator, deduction: Deduction): Deduction {
  if (!deduction.isSummary) return deduction;
  const { technique, site, losses } = deduction;
  const { house } = site;
  const [{ cell, ranks }] = losses;
  const rank = highestBit(ranks);
  const proof: Proof = {
    cell,
    rank,
    links: [{ cause: { kind: 'exclusion', house, rank }, losses: [] }],
    conflict: { kind: 'dead-line', house },
    premises: [],
    length: 0,
    cost: 0,
  };
  if (!isPlainToTell(say, proof, MAX_STEPS_IN_LINE)) return deduction;
  return {
    technique,
    site,
    losses: [{ cell, ranks: 1 << rank }],
    tell: (teller) => ({
      ...tellProof(teller, proof),
      cells: site.cells,
      clues: teller.atlas.strips.filter((strip) => strip.house === house).map(({ clue }) => clue),
    }),
  };
}

function tellProof(outer: Narrator, proof: Proof): Telling {
  const { cell, rank } = proof;
  const say = supposing(outer, proof);
  const chain: Step[] = [];
  for (const deduction of deductionsOf(say, proof)) {
    if (!deduction) continue;
    const told = spelledOut(say, deduction);
    chain.push(stepOf(say, told));
    say.notes.apply(told.losses);
  }
  const { conflict } = proof;
  const contradiction = contradictionOf(say, conflict);
  const decided = chain
    .flatMap((step) => [...step.place, ...step.leaves])
    .map(({ row, col }) => row * say.board.size + col);
  const supposed = `${say.cell(cell)} is ${say.height(rank)}`;
  return {
    where: `Look at ${say.cell(cell)}.`,
    idea: `Suppose that ${supposed}, and follow the consequences until something breaks.`,
    text: `Suppose ${supposed}. ${outline(decisions(say, outer.notes, decided), chain.length)} ${conflictInBrief(say, conflict)}. So ${say.cell(cell)} is not ${say.height(rank)}.`,
    cells: [cell],
    clues: contradiction.clues,
    assume: say.mark(cell, rank),
    chain,
    contradiction,
  };
}

/** The cells whose notes a proof reads. */
function cellsReadBy(atlas: Atlas, { cell, links, conflict }: Proof): number[] {
  const read = links.flatMap(({ cause }) => {
    if (cause.kind === 'proof') return cellsReadBy(atlas, cause.proof);
    if (cause.kind === 'deduction')
      return [...cause.deduction.site.cells, ...cause.deduction.losses.map((loss) => loss.cell)];
    if (cause.kind === 'line') return cause.line.cells;
    return cause.kind === 'assumption' ? [] : atlas.houses[cause.house].cells;
  });
  return [
    cell,
    ...read,
    ...(conflict.kind === 'empty' ? [conflict.cell] : atlas.houses[conflict.house].cells),
  ];
}

export function contradictionDeduction(atlas: Atlas, proof: Proof): Deduction {
  const { cell, rank, links } = proof;
  return {
    technique: links.some(({ cause }) => cause.kind === 'proof') ? 'nested-chain' : 'chain',
    site: { house: WHOLE_GRID, cells: [cell] },
    losses: [{ cell, ranks: 1 << rank }],
    premises: () => cellsReadBy(atlas, proof).map((read) => ({ cell: read, ranks: ALL_RANKS })),
    tell: (say) => tellProof(say, proof),
  };
}
