// One deduction as a remark, told with no more results than are needed.

import type { TechniqueId } from '../../data/techniques.ts';
import type { SightLine } from '../../model/board.ts';
import { type Deduction, premisesOf } from '../core/finder.ts';
import { ALL_RANKS, type Loss, mergeLosses, Notes } from '../core/notes.ts';
import { analyseLine } from '../line/analysis.ts';
import { ranksUsedUp } from '../techniques/singles.ts';
import { Scene } from '../telling/scene.ts';
import { codeOf, highlightOf, whereOf } from '../telling/step.ts';
import type { DeductionPoint } from './argument.ts';
import type { Pad } from './pad.ts';
import { reminderOf } from './recall.ts';
import type { Remark } from './remark.ts';

/** Their other results cost no new reason, so the reader takes them along. */
const GENEROUS: readonly TechniqueId[] = [
  'full-view',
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

/** The same point on notes that also lack these candidates, if it can be told on those. */
function tightened({ board }: Pad, point: DeductionPoint, gone: readonly Loss[]): DeductionPoint {
  const { masks, ground, losses } = point;
  const notes = masks && new Notes(board, masks);
  if (!notes || !ground || notes.pending(gone).length === 0) return point;
  notes.apply(gone);
  const wanted = notes.pending(losses);
  const deduction = wanted.length > 0 && ground.derive(notes, wanted);
  return deduction ? { ...point, deduction, masks: notes.masks } : point;
}

/** A point may not need every cell that is written in its house, but would read oddly if it took one to be open. */
function withWrittenCells(pad: Pad, point: DeductionPoint): DeductionPoint {
  const cells = point.deduction.site.cells;
  if (cells.length !== pad.board.size || 'marking' in point.deduction.site) return point;
  const taken = ranksUsedUp(pad.board, pad.along(cells.filter((cell) => pad.isWritten[cell])));
  return tightened(
    pad,
    point,
    cells.map((cell) => ({ cell, ranks: pad.isWritten[cell] ? ~pad.masks[cell] : taken })),
  );
}

/** A list of a line's fillings must not offer one that the reader has ruled out. */
function withOpenFillings(pad: Pad, point: DeductionPoint): DeductionPoint {
  const { technique, site } = point.deduction;
  if (technique !== 'strip-cases' || !point.masks) return point;
  const { support } = analyseLine(pad.board, site as SightLine, point.masks);
  return tightened(
    pad,
    point,
    site.cells.map((cell, at) => ({ cell, ranks: support[at] & ~pad.masks[cell] })),
  );
}

/** On the reader's own notes, a pattern may rule out more than was left to it in the survey. */
function foundAgain(pad: Pad, point: DeductionPoint): DeductionPoint {
  const { ground, deduction, losses } = point;
  const again = GENEROUS.includes(deduction.technique) && ground?.derive(pad, pad.pending(losses));
  return again ? { ...point, deduction: again } : point;
}

/** Those of its results that a deduction is to tell, of `all` that are news to the reader. */
function resultsToTell(see: Scene, { technique }: Deduction, all: Loss[], needed: Loss[]): Loss[] {
  // These name their candidates first, and only then say why.
  if (technique === 'try-and-count' || technique === 'many-strip-cases') return all;
  if (technique !== 'staircase') return needed;
  const isWhole = needed.length > 1 || all.filter((loss) => see.leftover(loss) >= 0).length > 1;
  return isWhole ? all : all.filter(({ cell }) => cell === needed[0].cell);
}

/** Returns the remark, and the `spare` results that it may come to tell. It changes nothing. */
export function deductionRemark(
  { see, pad, told }: Reader,
  point: DeductionPoint,
): { remark: Remark; spare: Loss[] } {
  const least = point.masks ? withOpenFillings(pad, withWrittenCells(pad, point)) : foundAgain(pad, point);
  const isTerse =
    least.masks && least.deduction.tell(see.copy(least.masks), pad.pending(point.losses)).isTerse;
  const reminder =
    isTerse && least.masks ? reminderOf(see, least.deduction.site, least.masks, told) : undefined;
  const { deduction, masks } = tightened(pad, least, reminder?.gone ?? []);
  const { technique, site, places } = deduction;
  const now = see.copy();
  const scene = masks ? see.copy(masks) : now;
  const fillsLine =
    technique === 'strip-cases' && analyseLine(see.board, site as SightLine, scene.notes.masks).count === 1;
  const all = pad.pending(deduction.losses);
  const wanted = places || fillsLine ? all : resultsToTell(now, deduction, all, pad.pending(point.losses));
  const isOpen = site.cells.map((cell) => !pad.isWritten[cell]);

  function telling(losses: Loss[], mayPlace: boolean): Remark {
    const facts = deduction.tell(scene, losses);
    const struck = now.struck(losses).map((each) => (mayPlace ? each : { ...each, left: undefined }));
    const shown = highlightOf(scene, site, facts, losses);
    const { namesLeftovers, briefNamesLeftovers = namesLeftovers } = see.say.reason(facts.reason, struck);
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
    const left =
      places || fillsLine || !briefNamesLeftovers
        ? []
        : losses.map(({ cell }) => ({ cell, ranks: ALL_RANKS }));
    return {
      techniques: [technique],
      code: facts.code ?? codeOf(see, deduction, shown.clues),
      word(say) {
        const { brief, text, lesson, where, idea, skipsClue, series } = say.reason(facts.reason, struck);
        const look = where ?? whereOf(new Scene(see.atlas, pad, say.about()), site, shown.clues);
        return {
          text: say.tell('given', reminder?.facts, brief ?? text),
          lesson,
          idea,
          where: look,
          skipsClue,
          series: reminder ? undefined : series,
        };
      },
      shown: [shown],
      premises: [...read, ...left, ...(reminder?.gone ?? [])],
      losses,
      written,
      isLeadIn: read.length === 0 && written.length === 0,
    };
  }

  const remark = telling(wanted, true);
  const spare = GENEROUS.includes(technique) && remark.written.length === 0 ? all : [];
  const widened = (used: Int32Array): Remark => {
    const extra = spare
      .map(({ cell, ranks }) => ({ cell, ranks: ranks & used[cell] }))
      .filter(({ ranks }) => ranks);
    return { ...telling(mergeLosses([...wanted, ...extra]), false), written: [] };
  };
  return { remark: spare.length > 0 ? { ...remark, widened } : remark, spare };
}
