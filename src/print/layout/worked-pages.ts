// A worked solution: the walkthrough in columns, each move shown in a grid and then told.
import type { Puzzle } from '../../data/puzzle.ts';
import type { WorkedFeature } from '../../language/facts/paper.ts';
import type { Move } from '../../model/step.ts';
import { type Box, CELL, placed } from '../../render/drawing.ts';
import { gridExtent } from '../../render/grid.ts';
import { ornamentsOf } from '../../render/ornaments.ts';
import { MM } from '../paper.ts';
import { joined } from './captions.ts';
import { columnWidth, drawColumns, flow } from './columns.ts';
import { answerCaption, type Entry } from './key-pages.ts';
import { below, type Context, type Heading, heading, type PlannedPage } from './page.ts';
import { stageBlocks } from './stage-blocks.ts';
import { stagesOf } from './stages.ts';
import { captionOf } from './tile.ts';
import { chunks } from './tiling.ts';

/** Children get larger type and cells. The cells are tried in turn, and a smaller one must save a page. */
const STYLES = {
  standard: { textSize: 8.5, cellsMm: [8.4, 7.6, 6.9, 6.3, 5.8] },
  plain: { textSize: 10, cellsMm: [10, 9, 8.2, 7.5] },
};

/** In larger grids they would be too small to read. */
const LARGEST_WITH_PENCIL_MARKS = 12;
const BELOW_CAPTION = 4;
/** Below this, a rule's small print in a cell cannot be read, nor the pencil marks that share the cell with it. */
const LEAST_LABELLED_CELL_MM = 8.2;

function cellsFor(puzzle: Puzzle, cellsMm: readonly number[]): readonly number[] {
  const hasLabels = ornamentsOf(puzzle).figures.some(({ kind }) => kind === 'label');
  return hasLabels ? cellsMm.filter((mm) => mm >= LEAST_LABELLED_CELL_MM) : cellsMm;
}

function featuresOf(moves: readonly Move[], isPlain: boolean, hasPencilMarks: boolean): WorkedFeature[] {
  const has = (key: 'clues' | 'sights' | 'cases' | 'links' | 'letters' | 'remove'): boolean =>
    moves.some((move) => move[key]?.length);
  const shown: Record<WorkedFeature, boolean> = {
    coordinates: !isPlain,
    letters: has('letters'),
    clues: has('clues'),
    seen: has('sights'),
    pencilMarks: hasPencilMarks && has('remove'),
    cases: has('cases'),
    links: has('links'),
  };
  return (Object.keys(shown) as WorkedFeature[]).filter((feature) => shown[feature]);
}

function headingOf(context: Context, entry: Entry, legend?: string): Heading {
  const { settings, sentences, body } = context;
  // A book's running head takes the place of a heading.
  const { shapes, rest } = settings.book
    ? { shapes: [], rest: body }
    : heading(context, sentences.workedSolution);
  const { number, note } = answerCaption(context, entry);
  const caption = captionOf(context, { number, note: joined(note, legend) }, rest.width);
  return {
    shapes: [...shapes, placed(caption.shapes, rest.x, rest.y)],
    rest: below(rest, caption.height + BELOW_CAPTION),
  };
}

/** A picture is rather cramped than given the whole width of the page. */
function columnCount(area: Box, smallestSide: number): number {
  if (columnWidth(area, 3) >= smallestSide) return 3;
  return columnWidth(area, 2) >= 0.75 * smallestSide ? 2 : 1;
}

export function workedPages(context: Context, entry: Entry): PlannedPage[] {
  const { puzzle, moves } = entry.exercise;
  if (!moves?.length) return [];
  const { settings, sentences } = context;
  const { textSize } = STYLES[settings.workedStyle];
  const cellsMm = cellsFor(puzzle, STYLES[settings.workedStyle].cellsMm);
  const isPlain = settings.workedStyle === 'plain';
  const hasPencilMarks = !isPlain && puzzle.size <= LARGEST_WITH_PENCIL_MARKS;
  const opening = headingOf(
    context,
    entry,
    sentences.workedLegend(featuresOf(moves, isPlain, hasPencilMarks)),
  );
  const later = headingOf(context, entry);
  const cellsAcross = gridExtent(puzzle, { coordinates: !isPlain }) / CELL;
  const count = columnCount(opening.rest, cellsAcross * Math.min(...cellsMm) * MM);
  const width = columnWidth(opening.rest, count);
  const sides = cellsMm.map((mm) => Math.min(width, 0.7 * opening.rest.height, cellsAcross * mm * MM));
  const working = { ...context, puzzle, moves, isPlain, hasPencilMarks, textSize, width };
  const stages = stagesOf(moves).map((stage) => ({
    blocksAt: stageBlocks(working, stage),
    hasLinks: stage.moves[0].links?.length,
  }));
  const [pages] = sides
    // Arrows between pencil marks need all the room that there is.
    .map((side) => stages.flatMap(({ blocksAt, hasLinks }) => blocksAt(hasLinks ? sides[0] : side)))
    .map((blocks) =>
      chunks(
        flow(blocks, (column) => (column < count ? opening : later).rest.height),
        count,
      ),
    )
    .sort((one, other) => one.length - other.length);
  return pages.map((columns, at) => {
    const { shapes, rest } = at === 0 ? opening : later;
    return {
      contents: { kind: 'worked', number: entry.number },
      bookmarks:
        at === 0 ? [{ title: `${sentences.workedSolution} ${entry.number} ${entry.sheet}`.trim() }] : [],
      draw: () => ({ shapes: [...shapes, ...drawColumns(columns, rest, width)], links: [] }),
    };
  });
}
