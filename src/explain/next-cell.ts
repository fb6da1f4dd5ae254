// The way from a position to the next cell that can be filled in.
import { hasAtMostOneBit } from '../model/bits.ts';
import type { Filling } from '../model/board.ts';
import type { Step } from '../model/step.ts';
import { Notes } from './core/notes.ts';
import { type Finding, premisesOf } from './core/rule.ts';
import type { Reasoner } from './reasoner.ts';
import { nakedSingleAt } from './techniques/singles.ts';
import { Narrator } from './telling/narrator.ts';
import { stepOf } from './telling/step.ts';

/** The easiest finding for a player, who has yet to write an answer in the `open` cells. */
export function nextFinding(reasoner: Reasoner, open: readonly number[]): Finding {
  const single = open.find((cell) => hasAtMostOneBit(reasoner.notes.masks[cell]));
  return single === undefined ? reasoner.next() : nakedSingleAt(reasoner.notes, single, open);
}

/** Those findings that the last one rests on, and the last one. */
function leadingToLast(findings: readonly Finding[], cellCount: number): Finding[] {
  const needed = new Int32Array(cellCount);
  const kept: Finding[] = [];
  for (const finding of findings.toReversed()) {
    if (kept.length > 0 && !finding.losses.some(({ cell, ranks }) => needed[cell] & ranks)) continue;
    kept.unshift(finding);
    for (const { cell, ranks } of premisesOf(finding)) needed[cell] |= ranks;
  }
  return kept;
}

/** The steps up to the first that decides a cell, without those that it does not need. */
export function stepsToNextCell(reasoner: Reasoner, open: readonly number[], solution: Filling): Step[] {
  const { notes } = reasoner;
  const say = new Narrator(reasoner.say.layout, new Notes(notes.board, notes.masks));
  const findings: Finding[] = [];
  while (!findings.at(-1)?.places) {
    const finding = nextFinding(reasoner, open);
    notes.apply(finding.losses);
    // Without the steps left out, a cell that is decided may have more candidates to lose.
    const losses = finding.places
      ? finding.losses.map(({ cell }) => ({ cell, ranks: ~(1 << solution[cell]) }))
      : finding.losses;
    findings.push({ ...finding, losses });
  }
  return leadingToLast(findings, notes.masks.length).map((finding) => {
    const step = stepOf(say, finding);
    say.notes.apply(finding.losses);
    return step;
  });
}
