// The answer key.
import type { Exercise, Sheet } from '../exercise.ts';
import { joined } from './captions.ts';
import { type Context, heading, type PlannedPage } from './page.ts';
import type { Tile } from './tile.ts';
import { chunks, tiling } from './tiling.ts';

/** An exercise with where it was printed. */
export interface Entry {
  exercise: Exercise;
  /** The label of its sheet. */
  sheet: string;
  /** As printed. */
  number: number;
  page: number;
}

const READABLE_CELL_MM = 5;
const AMPLE_CELL_MM = 12;

export function entriesOf({ label, first, exercises }: Sheet, firstPage: number, perPage: number): Entry[] {
  return exercises.map((exercise, at) => ({
    exercise,
    sheet: label,
    number: first + at,
    page: firstPage + Math.floor(at / perPage),
  }));
}

export function answerCaption({ settings, sentences }: Context, entry: Entry): Pick<Tile, 'number' | 'note'> {
  const { status } = entry.exercise;
  return {
    number: settings.numbers ? entry.number : undefined,
    note: joined(
      entry.sheet,
      sentences.page(settings.words.page, String(entry.page)),
      status !== 'unique' && sentences.noAnswer(status),
    ),
  };
}

export function keyPages(context: Context, entries: readonly Entry[]): PlannedPage[] {
  const { answers } = context.settings.words;
  const top = heading(context, answers);
  const tiles = entries.map((entry): Tile => {
    const { puzzle, solution } = entry.exercise;
    return { puzzle, grid: solution, ...answerCaption(context, entry) };
  });
  const pagesOf = (perPage: number) =>
    chunks(tiles, perPage).map((group) => tiling(context, group, { perPage }, top.rest));
  const isReadable = (perPage: number): boolean =>
    pagesOf(perPage).every(({ roomMm }) => roomMm >= READABLE_CELL_MM);
  const enough = [1, 2, 4, 6].find((perPage) => perPage >= tiles.length) ?? 12;
  const choices = [12, 6, 4, 2].filter((perPage) => perPage <= enough);
  return pagesOf(choices.find(isReadable) ?? 1).map((grids, at) => ({
    contents: { kind: 'key' },
    bookmarks: at === 0 ? [{ title: answers }] : [],
    draw: () => ({ shapes: [...top.shapes, ...grids.draw({ atMostMm: AMPLE_CELL_MM }).shapes], links: [] }),
  }));
}
