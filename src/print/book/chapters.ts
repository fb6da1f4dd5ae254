// A chapter's name, and its pages of puzzles.
import type { Level } from '../../data/puzzle.ts';
import { describeKind } from '../../model/describe.ts';
import type { Sheet } from '../exercise.ts';
import type { Context } from '../layout/page.ts';
import { tilesOf, tooSmall } from '../layout/puzzle-pages.ts';
import { chunks, tiling } from '../layout/tiling.ts';
import { chaptersBy, MIN_CELL_MM, PER_PAGE_CHOICES, type PerPage } from '../options.ts';
import type { BookPage } from './frame.ts';

export interface Chapter extends Sheet {
  /** The kind and the level, as far as chapters go by them: "6×6", "Hard". */
  names: string[];
  title: string;
  level?: Level;
}

/** The least cell, in millimetres, for which so many are put on a page. Four small grids look mean sooner than two. */
const BEST_FITS: readonly [PerPage, number][] = [
  [4, 10],
  [2, 8.4],
  [1, MIN_CELL_MM],
];
const AMPLE_CELL_MM = 17;

export function chapterOf({ settings }: Pick<Context, 'settings'>, sheet: Sheet): Chapter {
  const { words, lang } = settings;
  const by = chaptersBy(settings);
  const [{ puzzle, level: rated }] = sheet.exercises;
  const level = by.level ? rated : undefined;
  const levelName = level && words[level].replace(/^./u, (letter) => letter.toLocaleUpperCase(lang));
  const known = [by.size && describeKind(puzzle, lang), levelName].filter((name): name is string =>
    Boolean(name),
  );
  const names = known.length > 0 ? known : [words.puzzles];
  return { ...sheet, names, title: names.join(' – '), level };
}

/** "Puzzles 35–67". */
export function rangeOf({ sentences, settings }: Context, { first, exercises }: Chapter): string {
  return sentences.puzzles(settings.words.puzzles, first, first + exercises.length - 1);
}

function attemptsFor({ settings: { perPage, cellMm } }: Context): readonly [PerPage, number][] {
  if (perPage) return [[perPage, cellMm ?? MIN_CELL_MM]];
  return cellMm ? PER_PAGE_CHOICES.toReversed().map((count) => [count, cellMm]) : BEST_FITS;
}

/** Throws `PuzzleError` if the puzzles cannot fit as asked. */
export function chapterPages(context: Context, chapter: Chapter): { perPage: number; pages: BookPage[] } {
  const tiles = tilesOf(context, chapter);
  const isOneSize = tiles.every(({ puzzle }) => puzzle.size === tiles[0].puzzle.size);
  let last = { perPage: 1, roomMm: 0 };
  for (const [perPage, neededMm] of attemptsFor(context)) {
    const tilings = chunks(tiles, perPage).map((group) => tiling(context, group, { perPage }, context.body));
    const roomMm = Math.min(...tilings.map((grids) => grids.roomMm));
    last = { perPage, roomMm };
    if (roomMm < neededMm) continue;
    // Facing pages look alike, though one of them may have a long caption.
    const atMostMm = context.settings.cellMm ?? Math.min(AMPLE_CELL_MM, isOneSize ? roomMm : AMPLE_CELL_MM);
    const pages = tilings.map((grids, at): BookPage => {
      const first = chapter.first + at * perPage;
      return {
        contents: {
          kind: 'puzzles',
          first,
          last: Math.min(first + perPage, chapter.first + tiles.length) - 1,
        },
        section: chapter.title,
        draw: () => grids.draw({ atMostMm }),
      };
    });
    return { perPage, pages };
  }
  throw tooSmall(context, last.perPage, last.roomMm);
}
