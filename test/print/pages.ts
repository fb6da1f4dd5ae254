// Made-up exercises laid out, and what is on their pages.
import { libraryEntry } from '../../src/collection/library.ts';
import type { Puzzle } from '../../src/data/puzzle.ts';
import { OFFERS, settingsOf as settingsFor } from '../../src/generate/offers/offers.ts';
import { Random } from '../../src/model/random.ts';
import { normalizePuzzle } from '../../src/model/validate.ts';
import { builtInFonts } from '../../src/node/fonts.ts';
import { examine, workOut } from '../../src/print/examine.ts';
import type { Exercise } from '../../src/print/exercise.ts';
import { layOut } from '../../src/print/layout/document.ts';
import type { Layout } from '../../src/print/layout/page.ts';
import { standInFor } from '../../src/print/new-puzzles.ts';
import { type LayoutOptions, settingsOf } from '../../src/print/options.ts';
import { MM } from '../../src/print/paper.ts';
import { dealOut } from '../../src/print/sheets.ts';
import { Typesetter } from '../../src/print/text/typesetter.ts';
import { puzzleFrom } from '../support/random-puzzles.ts';
import { inkOf, overlap } from './ink.ts';

export const type = new Typesetter(builtInFonts());

/** Layout does not care whether the grid obeys the boxes and diagonals. */
export function exerciseOf(rules: Puzzle, random = new Random(1)): Exercise {
  const { size, parks = 0 } = rules;
  const values = random.shuffled(Array.from({ length: size }, (_, at) => (at < parks ? -1 : at - parks + 1)));
  const solution = values.map((_, row) => values.map((_, col) => values[(row + col) % size]));
  const puzzle = puzzleFrom(rules, solution, { cluePercent: size === 16 ? 0 : 90, givenPercent: 20 }, random);
  return { puzzle, solution, status: 'unique', level: 'medium', score: 1 };
}

export function layoutOf(exercises: Exercise[], options: LayoutOptions = {}): Layout {
  const settings = settingsOf(options);
  return layOut(dealOut(exercises, settings), settings, type);
}

export function several(count: number, rules: Puzzle): Exercise[] {
  return Array.from({ length: count }, (_, at) => exerciseOf(rules, new Random(at)));
}

export function pagesOf(layout: Layout) {
  return Array.from({ length: layout.pageCount }, (_, index) => layout.page(index));
}

export function textsOf(layout: Layout): string[][] {
  return pagesOf(layout).map(({ shapes }) => inkOf(shapes, layout.type).flatMap(({ text }) => text ?? []));
}

export function faultsIn(layout: Layout): string[] {
  return pagesOf(layout).flatMap(({ shapes, links, width, height, description }) => {
    const ink = inkOf(shapes, layout.type);
    const codes = links
      .filter((link) => link.width === link.height)
      .map(({ x, y, width: side }) => ({
        text: 'QR',
        left: x - 4,
        top: y - 4,
        right: x + side + 4,
        bottom: y + side + 4,
      }));
    const all = [...ink, ...codes];
    const margin = 12 * MM;
    const outside = all.filter(
      ({ left, top, right, bottom }) => Math.min(left, top, width - right, height - bottom) < margin,
    );
    const covered = all.filter(
      (one) => one.text && all.some((other) => other !== one && overlap(one, other)),
    );
    return [...outside, ...covered].map(({ text }) => `${description}: ${text ?? 'a line'}`);
  });
}

/** With every rule, a worked solution, credits and a puzzle without an answer: all kinds of printed sentence. */
export function sampleLayout(options: LayoutOptions): Layout {
  const first = examine(libraryEntry(300), { rated: true });
  const moves = workOut(first, { style: 'standard', lang: options.lang });
  const kinds = Object.values(OFFERS).map((offer) => standInFor({ size: 4, ...settingsFor(offer, 4)[0] }));
  const others = kinds.map((puzzle): Exercise => ({ puzzle: normalizePuzzle(puzzle), status: 'multiple' }));
  return layoutOf([{ ...first, moves, author: 'X' }, ...others], options);
}
