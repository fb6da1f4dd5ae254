import { asShares, median, range } from '../numbers.ts';
import type { Placement } from '../projection.ts';
import { digitOf, type Eye, type Glyph, type Spot } from './glyph.ts';

/** Row by row. */
export function cellSpots({ size, fill }: Placement): Spot[] {
  const side = Math.min(1, fill * 1.2);
  return range(size * size).map((cell) => ({
    x: (cell % size) + 0.5,
    y: Math.floor(cell / size) + 0.5,
    side,
  }));
}

function contrastOf({ ink, paper }: Glyph): number {
  return Math.max(...ink.map((value, channel) => Math.abs(value - paper[channel])));
}

/** 1 at `full` and above, 0 at `none` and below. */
function ramp(value: number, none: number, full: number): number {
  return Math.max(0, Math.min(1, (value - none) / (full - none)));
}

/** A digit far smaller than the others is a pencil mark, and one far fainter shows through from the next page. */
function withoutMarks(glyphs: Glyph[]): Glyph[] {
  const digits = glyphs.filter(digitOf);
  if (digits.length === 0) return glyphs;
  const usualHeight = digits.map(({ height }) => height).sort((a, b) => b - a)[digits.length >> 2];
  const usualContrast = median(digits.map(contrastOf));
  return glyphs.map((glyph) => {
    const isLarge = Math.max(ramp(glyph.height / usualHeight, 0.48, 0.62), ramp(glyph.height, 0.32, 0.4));
    const share = isLarge * ramp(contrastOf(glyph) / usualContrast, 0.1, 0.25);
    const chances = glyph.chances.map((chance, digit) =>
      digit === 0 ? 1 - (1 - chance) * share : chance * share,
    );
    return { ...glyph, chances };
  });
}

/** Many blanks with ink in them are pencil marks or a style. A few may be digits that the network does not know. */
export function withInkedBlanksDoubted(glyphs: Glyph[]): Glyph[] {
  const usual = median(glyphs.filter(digitOf).map(contrastOf));
  const inked = glyphs.filter((glyph) => digitOf(glyph) === 0 && contrastOf(glyph) > 0.6 * usual);
  if (inked.length > 3) return glyphs;
  // Where nearly every place has a digit, so do these, most likely.
  const isFull = glyphs.filter(digitOf).length >= 0.9 * glyphs.length;
  return glyphs.map((glyph) => {
    if (!inked.includes(glyph)) return glyph;
    const chances = asShares(glyph.chances.with(0, glyph.chances[0] * (isFull ? 0.15 : 1)));
    return { ...glyph, chances: chances.map((chance) => 0.87 * chance + 0.013) };
  });
}

/** Where the digits are tiny, a cell that shows none is looked at again through the window that showed its clues. */
export function readCells(eye: Eye, placement: Placement, window: number): Glyph[] {
  const glyphs = cellSpots(placement).map((spot) => {
    const glyph = eye.confirm(eye.look(spot));
    return digitOf(glyph) > 0 || window > 0.7 * spot.side
      ? glyph
      : eye.confirm(eye.look({ ...spot, side: window }));
  });
  return withInkedBlanksDoubted(withoutMarks(glyphs));
}
