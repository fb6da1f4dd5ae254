// Turns a deduction into a step, filling in what its technique leaves to the site.

import type { Clue, Side } from '../../data/puzzle.ts';
import { listInWords } from '../../language/en/names.ts';
import { wordingOf } from '../../language/en/reasons/index.ts';
import { listBits } from '../../model/bits.ts';
import { cellAt } from '../../model/geometry.ts';
import type { Highlight, Step } from '../../model/step.ts';
import { techniqueOf } from '../../model/techniques.ts';
import type { Deduction } from '../core/finder.ts';
import { type Site, type Strip, WHOLE_GRID } from '../core/sites.ts';
import type { Narrator } from './narrator.ts';

const DIRECTIONS: Record<Side, string> = { left: 'R', right: 'L', top: 'D', bottom: 'U' };

export function highlight(
  { board }: Narrator,
  cells: readonly number[],
  focus: readonly number[],
  clues: readonly Clue[],
): Highlight {
  return {
    cells: cells.map((cell) => cellAt(board.size, cell)),
    focus: focus.map((cell) => cellAt(board.size, cell)),
    clues: clues.map((clue) => ({ ...clue })),
  };
}

function codeOf(say: Narrator, { technique, site }: Deduction, clues: readonly Clue[]): string {
  const { rule, code } = techniqueOf(technique);
  if (rule === undefined) return code;
  if (clues.length > 0) return `${rule}${DIRECTIONS[clues[0].side]}`;
  const kind = say.kind(site.house);
  return kind === 'row' || kind === 'column' ? `${rule}${kind === 'row' ? 'R' : 'D'}` : code;
}

function whereOf(say: Narrator, { house }: Site, clues: readonly Clue[]): string {
  if (house === WHOLE_GRID) return 'Look at the whole grid.';
  if (clues.length === 1) return `Look at ${say.clue(clues[0])}.`;
  return `Look at ${say.house(house)}${clues.length > 1 ? ' and both its clues' : ''}.`;
}

/** The narrator's notes must be those just before the deduction is applied. */
export function stepOf(say: Narrator, deduction: Deduction): Step {
  const { technique, site, losses, places } = deduction;
  const told = deduction.tell(say, losses);
  const telling = told.reason
    ? { ...told, ...wordingOf(told.reason, say.setting, say.struck(losses)) }
    : told;
  const { clue } = site as Partial<Strip>;
  const clues = telling.clues ?? (clue ? [clue] : []);
  const decided = losses.filter((loss) => say.leftover(loss) >= 0);
  const marks = decided.map((loss) => say.mark(loss.cell, say.leftover(loss)));
  const leftovers = decided.map((loss) => `${say.height(say.leftover(loss))} for ${say.cell(loss.cell)}`);
  const isSilent = places || telling.namesLeftovers || decided.length === 0;
  const step: Step = {
    technique,
    code: telling.code ?? codeOf(say, deduction, clues),
    where: telling.where ?? whereOf(say, site, clues),
    idea: telling.idea ?? '',
    text: isSilent ? (telling.text ?? '') : `${telling.text} That leaves only ${listInWords(leftovers)}.`,
    place: places ? marks : [],
    remove: places
      ? []
      : losses.flatMap(({ cell, ranks }) => listBits(ranks).map((rank) => say.mark(cell, rank))),
    leaves: places ? [] : marks,
    ...highlight(say, telling.cells ?? site.cells, telling.focus ?? losses.map(({ cell }) => cell), clues),
  };
  if (clues.length > 0 && !deduction.premises) step.lineNotes = say.lineNotes(site.house);
  if (told.links) step.links = told.links;
  const { assume, chain, contradiction } = telling;
  return assume ? { ...step, assume, chain, contradiction } : step;
}
