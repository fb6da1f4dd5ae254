// One deduction as a remark, told with no more results than are needed.

import type { TechniqueId } from '../../data/techniques.ts';
import { wordingOf } from '../../language/en/reasons/index.ts';
import { given } from '../../language/en/reasons/moves.ts';
import type { SightLine } from '../../model/board.ts';
import { premisesOf } from '../core/finder.ts';
import { ALL_RANKS, type Loss, mergeLosses, Notes } from '../core/notes.ts';
import { analyseLine } from '../line/analysis.ts';
import { ranksUsedUp } from '../techniques/singles.ts';
import { Scene } from '../telling/scene.ts';
import { codeOf, highlightOf, whereOf } from '../telling/step.ts';
import type { DeductionPoint } from './argument.ts';
import type { Pad } from './pad.ts';
import { recalled } from './recall.ts';
import type { Remark } from './remark.ts';

/** Their other results cost no new reason, so the reader takes them along. */
const GENEROUS: readonly TechniqueId[] = [
  'full-view',
  'staircase',
  'in-order',
  'behind-tallest',
  'naked-pair',
  'hidden-pair',
  'naked-triple',
  'hidden-triple',
  'pointing',
  'claiming',
  'x-wing',
  'swordfish',
];

export interface Reader {
  /** Its notes are the pad's. */
  see: Scene;
  pad: Pad;
  /** The candidates just ruled out, which need no recalling. */
  told: Int32Array;
}

/** A point may not need every cell that is written in its line, but would read oddly if it took one to be open. */
function withWrittenCells(pad: Pad, point: DeductionPoint): DeductionPoint {
  const { masks, ground, losses } = point;
  const open = ground?.site.cells.filter((cell) => !pad.isWritten[cell]) ?? [];
  const written = ground?.site.cells.filter((cell) => pad.isWritten[cell]) ?? [];
  if (
    !ground ||
    !masks ||
    !pad.board.geometry.houses[ground.site.house] ||
    written.every((cell) => masks[cell] === pad.masks[cell])
  )
    return point;
  const notes = new Notes(pad.board, masks);
  for (const cell of written) notes.masks[cell] = pad.masks[cell];
  for (const cell of open) notes.masks[cell] &= ~ranksUsedUp(pad.board, pad.along(written));
  const deduction = ground.derive(notes, notes.pending(losses));
  return deduction ? { ...point, deduction, masks: notes.masks } : point;
}

/** Returns the remark, and the `spare` results that it may come to tell. It changes nothing. */
export function deductionRemark(
  { see, pad, told }: Reader,
  point: DeductionPoint,
): { remark: Remark; spare: Loss[] } {
  const { deduction, masks, ground } = withWrittenCells(pad, point);
  const { technique, site, places } = deduction;
  const now = see.copy();
  const scene = masks ? see.copy(masks) : now;
  const fillsLine =
    technique === 'strip-cases' && analyseLine(see.board, site as SightLine, scene.notes.masks).count === 1;
  const all = pad.pending(deduction.losses);
  const deciding = all.filter((loss) => now.leftover(loss) >= 0);
  const fillsStairs =
    technique === 'staircase' &&
    deciding.length > 1 &&
    point.losses.every(({ cell }) => deciding.some((loss) => loss.cell === cell));
  const wanted = places || fillsLine ? all : fillsStairs ? deciding : pad.pending(point.losses);
  const reminder = ground?.isTerse ? recalled(scene, site, told) : undefined;
  const isOpen = site.cells.map((cell) => !pad.isWritten[cell]);

  function telling(losses: Loss[]): Remark {
    const facts = deduction.tell(scene, losses);
    const struck = now.struck(losses);
    const shown = highlightOf(scene, site, facts, losses);
    const { namesLeftovers, briefNamesLeftovers = namesLeftovers } = wordingOf(facts.reason, see.say, struck);
    const lossAt = (cell: number): Loss => losses.find((loss) => loss.cell === cell) ?? { cell, ranks: 0 };
    const named = fillsLine
      ? site.cells.filter((_, at) => isOpen[at]).map(lossAt)
      : places || briefNamesLeftovers
        ? losses
        : [];
    const written = named.flatMap((loss) =>
      now.leftover(loss) < 0 ? [] : { cell: loss.cell, rank: now.leftover(loss) },
    );
    const read = premisesOf(deduction).map(({ cell, ranks }) => ({
      cell,
      ranks: ranks & ~(masks?.[cell] ?? 0),
    }));
    const left = places || fillsLine ? [] : written.map(({ cell }) => ({ cell, ranks: ALL_RANKS }));
    return {
      techniques: [technique],
      code: facts.code ?? codeOf(see, deduction, shown.clues),
      word(say) {
        const { brief, text, lesson, where, idea } = wordingOf(facts.reason, say, struck);
        const look = where ?? whereOf(new Scene(see.atlas, pad, say.about()), site, shown.clues);
        return { text: given(reminder, brief ?? text, say), lesson, idea, where: look };
      },
      shown: [shown],
      premises: [...read, ...left],
      losses,
      written,
      isLeadIn: read.length === 0 && written.length === 0,
    };
  }

  const remark = telling(wanted);
  const spare = GENEROUS.includes(technique) && remark.written.length === 0 ? all : [];
  const widened = (used: Int32Array): Remark => {
    const extra = spare
      .map(({ cell, ranks }) => ({ cell, ranks: ranks & used[cell] }))
      .filter(({ ranks }) => ranks);
    return { ...telling(mergeLosses([...wanted, ...extra])), written: [] };
  };
  return { remark: spare.length > 0 ? { ...remark, widened } : remark, spare };
}
