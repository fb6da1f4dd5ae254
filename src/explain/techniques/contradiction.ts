// Tells a proof by contradiction: replays it on a copy of the notes, giving each link its easiest reason.
import type { SightLine } from '../../model/board.ts';
import type { Step } from '../../model/step.ts';
import type { Link, Proof } from '../chains/proof.ts';
import type { Conflict } from '../core/conflict.ts';
import { ALL_RANKS, type Loss, Notes } from '../core/notes.ts';
import { type Finding, type Layout, type Telling, WHOLE_GRID } from '../core/rule.ts';
import { rulesFor } from '../rulebook.ts';
import { conflictInBrief, contradictionOf } from '../telling/conflict.ts';
import { Narrator } from '../telling/narrator.ts';
import { stepOf } from '../telling/step.ts';
import { exclusionOf, hiddenSingleOf } from './singles.ts';
import { stripCasesFor } from './strip-cases.ts';

function removes({ losses }: Finding, { cell, ranks }: Loss): boolean {
  return losses.some((loss) => loss.cell === cell && (ranks & ~loss.ranks) === 0);
}

function easiestInLine({ notes, layout }: Narrator, line: SightLine, losses: Loss[]): Finding {
  const staysInLine = rulesFor(
    notes.board,
    'whole',
    ({ rule, suits }) => rule !== 14 && suits !== 'boxes' && suits !== 'diagonals',
  );
  for (const rule of staysInLine) {
    for (const site of rule.sites(layout)) {
      const finding = site.house === line.house ? rule.find(notes, site) : undefined;
      if (finding && losses.every((loss) => removes(finding, loss))) return finding;
    }
  }
  return stripCasesFor(notes, line, losses);
}

function findingOf(say: Narrator, { cause, losses }: Link): Finding | undefined {
  const { notes, layout } = say;
  switch (cause.kind) {
    case 'exclusion':
      return exclusionOf(notes, layout.houses[cause.house], cause.rank);
    case 'hidden-single':
      return hiddenSingleOf(notes, layout.houses[cause.house], cause.rank);
    case 'line':
      return easiestInLine(say, cause.line, losses);
    case 'finding':
      return cause.finding;
    case 'proof':
      return contradictionFinding(layout, cause.proof);
    case 'assumption':
      return undefined;
  }
}

/** "r1c2 is 5" for each cell that the chain decides, in order. */
function decisions(say: Narrator, before: Notes, order: readonly number[]): string[] {
  return order
    .filter((cell) => before.masks[cell] !== say.notes.masks[cell] && say.notes.masks[cell] !== 0)
    .map((cell) => `${say.cell(cell)} is ${say.heights(say.notes.masks[cell])}`);
}

const MAX_DECISIONS_IN_OUTLINE = 4;

function outline(facts: readonly string[], chain: readonly Step[]): string {
  const steps = chain.filter(({ technique }) => technique !== 'exclusion').length;
  if (facts.length > MAX_DECISIONS_IN_OUTLINE || steps > 2 * MAX_DECISIONS_IN_OUTLINE)
    return `Then, ${chain.length} steps later,`;
  if (facts.length > 0) return `Then ${facts.join(', ')}, and in the end`;
  return chain.length === 0
    ? 'Then'
    : `Then, ${chain.length === 1 ? 'one step' : `${chain.length} steps`} later,`;
}

function tellProof(outer: Narrator, proof: Proof): Telling {
  const { cell, rank } = proof;
  const notes = new Notes(outer.board, outer.notes.masks);
  const say = new Narrator(outer.layout, notes);
  notes.remove(cell, ~(1 << rank));
  const chain: Step[] = [];
  for (const link of proof.links) {
    const finding = findingOf(say, link);
    if (!finding) continue;
    chain.push(stepOf(say, finding));
    notes.apply(finding.losses);
  }
  // Of two cells with the same height, the replay may have emptied the other one.
  const conflict: Conflict =
    proof.conflict.kind === 'empty' ? { kind: 'empty', cell: notes.masks.indexOf(0) } : proof.conflict;
  const contradiction = contradictionOf(say, conflict);
  const decided = chain
    .flatMap((step) => [...step.place, ...step.leaves])
    .map(({ row, col }) => row * say.board.size + col);
  const supposed = `${say.cell(cell)} is ${say.height(rank)}`;
  return {
    where: `Look at ${say.cell(cell)}.`,
    idea: `Suppose that ${supposed}, and follow the consequences until something breaks.`,
    text: `Suppose ${supposed}. ${outline(decisions(say, outer.notes, decided), chain)} ${conflictInBrief(say, conflict)}. So ${say.cell(cell)} is not ${say.height(rank)}.`,
    cells: [cell],
    clues: contradiction.clues,
    assume: say.mark(cell, rank),
    chain,
    contradiction,
  };
}

/** The cells whose notes a proof reads. */
function cellsReadBy(layout: Layout, { cell, links, conflict }: Proof): number[] {
  const read = links.flatMap(({ cause }) => {
    if (cause.kind === 'proof') return cellsReadBy(layout, cause.proof);
    if (cause.kind === 'finding')
      return [...cause.finding.site.cells, ...cause.finding.losses.map((loss) => loss.cell)];
    if (cause.kind === 'line') return cause.line.cells;
    return cause.kind === 'assumption' ? [] : layout.houses[cause.house].cells;
  });
  return [
    cell,
    ...read,
    ...(conflict.kind === 'empty' ? [conflict.cell] : layout.houses[conflict.house].cells),
  ];
}

export function contradictionFinding(layout: Layout, proof: Proof): Finding {
  const { cell, rank, links } = proof;
  return {
    technique: links.some(({ cause }) => cause.kind === 'proof') ? 'nested-chain' : 'chain',
    site: { house: WHOLE_GRID, cells: [cell] },
    losses: [{ cell, ranks: 1 << rank }],
    premises: () => cellsReadBy(layout, proof).map((read) => ({ cell: read, ranks: ALL_RANKS })),
    tell: (say) => tellProof(say, proof),
  };
}
