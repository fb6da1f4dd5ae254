// A book's answers: bare grids, as small as can be read, in rows under the name of their chapter.
import { type Puzzle, SIDES } from '../../data/puzzle.ts';
import { activeRules, rowsToFill } from '../../model/rules.ts';
import { CELL, placed, type Shape } from '../../render/drawing.ts';
import { cellTextSize, drawGrid, gridExtent } from '../../render/grid.ts';
import type { Block } from '../layout/columns.ts';
import type { Entry } from '../layout/key-pages.ts';
import { type Context, SOFT_INK } from '../layout/page.ts';
import { chunks } from '../layout/tiling.ts';
import { clipped, type InkedStyle, paragraph, textAt } from '../text/paragraph.ts';
import type { BookPage } from './frame.ts';
import { sectionPages } from './section.ts';

export interface KeyPart {
  /** '' if it is the only one. */
  title: string;
  entries: Entry[];
}

/** The smallest type that printers accept. */
const LEAST_DIGIT_SIZE = 7;
const LARGEST_DIGIT_SIZE = 8.5;
const MINIATURE = { isMiniature: true };
const SUBHEADING: InkedStyle = { size: 11, bold: true };
const LABEL: InkedStyle = { size: 8, bold: true };
const NOTE: InkedStyle = { size: LEAST_DIGIT_SIZE, fill: SOFT_INK };
const [LABEL_HEIGHT, GAP] = [10.5, 8];

/** Clues and markings are on the puzzle's own page. A single line is nothing without its clue. */
function bare(puzzle: Puzzle): Puzzle {
  const markings = activeRules(puzzle).flatMap((rule) => (rule.markings ? rule.keys : []));
  const keys = [...markings, ...(rowsToFill(puzzle) < puzzle.size ? [] : SIDES)];
  return { ...puzzle, ...Object.fromEntries(keys.map((key) => [key, undefined])) };
}

function sideWith(digitSize: number, puzzle: Puzzle): number {
  return (gridExtent(puzzle, MINIATURE) * digitSize) / cellTextSize(puzzle, MINIATURE);
}

function answerOf(context: Context, entry: Entry, room: number): Block {
  const { type, settings, sentences } = context;
  const { status, solution } = entry.exercise;
  const puzzle = bare(entry.exercise.puzzle);
  const name = settings.numbers
    ? String(entry.number)
    : sentences.page(settings.words.page, String(entry.page));
  const label = textAt(clipped(type, name, LABEL, room), 0.5, LABEL.size, LABEL);
  if (status !== 'unique') {
    const note = paragraph(type, sentences.noAnswer(status), NOTE, room);
    return {
      height: LABEL_HEIGHT + note.height,
      draw: () => [label, placed(note.shapes, 0.5, LABEL_HEIGHT)],
    };
  }
  const side = Math.min(room, sideWith(LARGEST_DIGIT_SIZE, puzzle));
  const draw = (): Shape[] => {
    const { shapes, width } = drawGrid(puzzle, { ...MINIATURE, grid: solution });
    return [label, placed(shapes, 0, LABEL_HEIGHT, side / width)];
  };
  return { height: LABEL_HEIGHT + side, draw };
}

function rowsOf(context: Context, entries: readonly Entry[]): (Block & { entries: Entry[] })[] {
  const { width, height } = context.body;
  const sides = entries.map(({ exercise }) => sideWith(LEAST_DIGIT_SIZE, bare(exercise.puzzle)));
  const columns = Math.max(1, Math.floor((width + GAP) / (Math.max(CELL, ...sides) + GAP)));
  const stride = (width + GAP) / columns;
  return chunks(entries, columns).map((row) => {
    const answers = row.map((entry) => answerOf(context, entry, Math.min(stride - GAP, 0.6 * height)));
    return {
      entries: row,
      height: Math.max(...answers.map((answer) => answer.height)) + GAP - 2,
      draw: () => answers.map((answer, at) => placed(answer.draw(), at * stride, 0)),
    };
  });
}

function subheading({ type, body }: Context, title: string): Block {
  const text = textAt(clipped(type, title, SUBHEADING, body.width), 0, 15, SUBHEADING);
  return { height: 22, keepsWithNext: true, draw: () => [text] };
}

/** Each with the answers that it holds. */
export function compactKeyPages(
  context: Context,
  parts: readonly KeyPart[],
): (BookPage & { entries: Entry[] })[] {
  const answersIn = new Map<Block, Entry[]>();
  const titles = new Map<Block, string>();
  const blocks = parts.flatMap(({ title, entries }) => {
    const rows = rowsOf(context, entries);
    for (const row of rows) answersIn.set(row, row.entries);
    if (!title) return rows;
    titles.set(rows[0], title);
    return [subheading(context, title), ...rows];
  });
  return sectionPages(context, context.settings.words.answers, { kind: 'key' }, blocks).map((page) => ({
    ...page,
    entries: page.blocks.flatMap((block) => answersIn.get(block) ?? []),
    bookmarks: [
      ...(page.bookmarks ?? []),
      ...page.blocks.flatMap((block) => titles.get(block) ?? []).map((title) => ({ title, isNested: true })),
    ],
  }));
}
