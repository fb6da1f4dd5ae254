// Turns a deduction into a step, filling in what its technique leaves to the site.
import type { Clue, Side } from '../../data/puzzle.ts';
import { hasAtMostOneBit } from '../../model/bits.ts';
import { stripCells } from '../../model/geometry.ts';
import type { Highlight, Sight, Step } from '../../model/step.ts';
import { techniqueOf } from '../../model/techniques.ts';
import type { Deduction, Telling } from '../core/finder.ts';
import { type Loss, singleRanks } from '../core/notes.ts';
import { type Site, type Strip, WHOLE_GRID } from '../core/sites.ts';
import { surelySeen } from '../line/view.ts';
import type { Scene } from './scene.ts';

const DIRECTIONS: Record<Side, string> = { left: 'R', right: 'L', top: 'D', bottom: 'U' };

function sightOf(see: Scene, clue: Clue, losses: readonly Loss[]): Sight {
  const cells = stripCells(see.board.size, clue.side, clue.index);
  const view = see.notes.along(cells);
  for (const { cell, ranks } of losses) if (cells.includes(cell)) view[cells.indexOf(cell)] &= ~ranks;
  const seen = view.includes(0) ? [] : surelySeen(see.board, view);
  return { clue: { ...clue }, seen: seen.map((at) => see.cellOf(cells[at])) };
}

/** Each clue's line of sight is shown as it is after the `losses`. */
export function highlight(
  see: Scene,
  cells: readonly number[],
  focus: readonly number[],
  clues: readonly Clue[],
  losses: readonly Loss[] = [],
): Highlight {
  return {
    cells: see.cellsOf(cells),
    focus: see.cellsOf(focus),
    clues: clues.map((clue) => ({ ...clue })),
    ...(clues.length > 0 && { sights: clues.map((clue) => sightOf(see, clue, losses)) }),
  };
}

export function highlightOf(see: Scene, site: Site, telling: Telling, losses: readonly Loss[]): Highlight {
  const { clue } = site as Partial<Strip>;
  const {
    cells = site.cells,
    focus = losses.map(({ cell }) => cell),
    clues = clue ? [clue] : [],
    cases,
    links,
  } = telling;
  return { ...highlight(see, cells, focus, clues, losses), ...(cases && { cases }), ...(links && { links }) };
}

/** It leaves out what any reader would cross out at sight. */
export function lineNotesOf(see: Scene, house: number): string {
  const masks = see.notes.along(see.atlas.houses[house].cells);
  const taken = masks.filter(hasAtMostOneBit).reduce((all, mask) => all | mask, 0) & singleRanks(see.board);
  const candidates = masks.map((mask) => see.values(mask & ~taken || mask));
  return see.say.tell('lineNotes', { house: see.houseOf(house), candidates });
}

export function whereOf(see: Scene, { house }: Site, clues: readonly Clue[]): string {
  return see.say.tell('whereToLook', { house: house === WHOLE_GRID ? undefined : see.houseOf(house), clues });
}

export function codeOf(see: Scene, { technique, site }: Deduction, clues: readonly Clue[]): string {
  const { rule, code } = techniqueOf(technique);
  if (rule === undefined) return code;
  if (clues.length > 0) return `${rule}${DIRECTIONS[clues[0].side]}`;
  const { kind } = see.houseOf(site.house);
  return kind === 'row' || kind === 'column' ? `${rule}${kind === 'row' ? 'R' : 'D'}` : code;
}

/** The scene's notes must be those just before the deduction is applied. */
export function stepOf(see: Scene, deduction: Deduction): Step {
  const { technique, site, losses, places } = deduction;
  const telling = deduction.tell(see, losses);
  const struck = see.struck(losses);
  const { where, idea, text, namesLeftovers } = see.say.reason(telling.reason, struck);
  const shown = highlightOf(see, site, telling, losses);
  const decided = struck.flatMap(({ cell, left }) => (left === undefined ? [] : { ...cell, value: left }));
  const step: Step = {
    technique,
    code: telling.code ?? codeOf(see, deduction, shown.clues),
    where: where ?? whereOf(see, site, shown.clues),
    idea,
    text: places || namesLeftovers ? text : see.say.tell('withLeftovers', text, struck),
    place: places ? decided : [],
    remove: places ? [] : struck.flatMap(({ cell, values }) => values.map((value) => ({ ...cell, value }))),
    leaves: places ? [] : decided,
    ...shown,
  };
  if (shown.clues.length > 0 && !deduction.premises) step.lineNotes = lineNotesOf(see, site.house);
  const { assume, chain, contradiction } = telling;
  return assume ? { ...step, assume, chain, contradiction } : step;
}
