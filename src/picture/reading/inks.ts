// Tells a player's answers from the givens: by the network's view of each digit, and by the colour of its ink.
import { best, mean, median, range } from '../numbers.ts';
import { brightness } from '../pyramid.ts';
import { type Colour, digitOf, type Glyph } from './glyph.ts';

/** Two hues and the strength of an ink, which blur, shadow and the colour of the paper hardly change. */
type Tint = number[];

/** Inks nearer than this are one. */
const LEAST_GAP = 0.2;
/** The hue of an ink with less contrast is mostly the camera's, so it counts for less. */
const FAINT_INK = 100;

function tintOf({ ink, paper }: Glyph): Tint {
  const [inkLight, paperLight] = [brightness(...ink), brightness(...paper)];
  const contrast = Math.abs(inkLight - paperLight);
  // Black or white ink would cover this share of the paper's own colour.
  const strength = contrast / (inkLight < paperLight ? paperLight : 256 - paperLight);
  const hues = ([red, green, blue]: Colour): number[] => [red - green, blue - (red + green) / 2];
  const own = hues(ink).map((hue, at) => hue - (1 - strength) * hues(paper)[at]);
  const scale = Math.max(FAINT_INK, contrast, Math.hypot(...own));
  return [...own.map((hue) => hue / scale), 0.6 * strength];
}

function gapBetween(a: Tint, b: Tint): number {
  return Math.hypot(...a.map((value, at) => value - b[at]));
}

function usualTint(glyphs: readonly Glyph[]): Tint {
  const tints = glyphs.map(tintOf);
  return range(3).map((at) => median(tints.map((tint) => tint[at])));
}

/** The digits in groups of one ink: two-means, for as long as the halves lie well apart. */
function byInk(glyphs: Glyph[]): Glyph[][] {
  const furthestFrom = (from: Tint): Tint =>
    tintOf(best(glyphs, (glyph) => gapBetween(tintOf(glyph), from)) ?? glyphs[0]);
  const usual = usualTint(glyphs);
  const outlying = glyphs.map(tintOf).sort((a, b) => gapBetween(b, usual) - gapBetween(a, usual));
  for (const start of [outlying[glyphs.length >> 3], furthestFrom(usual)]) {
    let [centres, halves] = [[usual, start], [glyphs, []] as Glyph[][]];
    for (let round = 0; round < 4; round++) {
      const isFirst = (glyph: Glyph): boolean =>
        gapBetween(tintOf(glyph), centres[0]) <= gapBetween(tintOf(glyph), centres[1]);
      halves = [glyphs.filter(isFirst), glyphs.filter((glyph) => !isFirst(glyph))];
      if (halves.some((half) => half.length === 0)) return [glyphs];
      centres = halves.map(usualTint);
    }
    const scatter = mean(
      halves.flatMap((half, at) => half.map((glyph) => gapBetween(tintOf(glyph), centres[at]))),
    );
    // A few strays must lie further off than a whole group.
    const least = Math.min(...halves.map((half) => half.length)) < 4 ? 8 : 4;
    if (gapBetween(centres[0], centres[1]) > Math.max(LEAST_GAP, least * scatter))
      return halves.flatMap(byInk);
  }
  return [glyphs];
}

const writtenShare = (glyphs: readonly Glyph[]): number =>
  mean(glyphs.map(({ writtenOdds }) => +(writtenOdds > 0)));
const hueGap = (a: Tint, b: Tint): number => gapBetween(a.slice(0, 2), b.slice(0, 2));

/** Givens are printed, in the ink of the clues or else the plainest and strongest. */
function givenInk(inks: Glyph[][], clues: readonly Glyph[]): Glyph[] {
  const clueTint = clues.length > 0 ? usualTint(clues) : [0, 0, 0.6];
  const fewest = clues.length > 0 ? 1 : 4;
  const score = (ink: Glyph[]): number =>
    -3 * writtenShare(ink) - gapBetween(usualTint(ink), clueTint) - (ink.length < fewest ? 2 : 0);
  return best(inks, score) as Glyph[];
}

interface Authorship {
  /** For each cell, the logarithm of the odds that its digit is an answer. */
  answerOdds: number[];
  /** All the printed digits have one colour and the clues another: either a style, or no digit is given. */
  isUnlikeClues: boolean;
}

export function tellAnswers(cells: readonly Glyph[], ring: readonly Glyph[]): Authorship {
  const [digits, clues] = [cells.filter(digitOf), ring.filter(digitOf)];
  if (digits.length === 0)
    return { answerOdds: cells.map(({ writtenOdds }) => writtenOdds - 3), isUnlikeClues: false };
  const inks = byInk(digits);
  const given = givenInk(inks, clues);
  const share = writtenShare(given);
  const isCopiedByHand = share > 0.85 && (clues.length === 0 || writtenShare(clues) > 0.6);
  const answerOdds = cells.map((glyph) => {
    const ink = inks.find((group) => group.includes(glyph));
    if (ink && ink !== given)
      return Math.max(glyph.writtenOdds + 3, 0) + 11 * gapBetween(usualTint(ink), usualTint(given));
    if (isCopiedByHand) return -4;
    // Where hardly a digit of this ink looks handwritten, the one that does is more likely smudged.
    return glyph.writtenOdds + (share < 0.15 ? -4 : share > 0.85 ? 2 : 0);
  });
  return {
    answerOdds,
    isUnlikeClues: clues.length > 0 && hueGap(usualTint(given), usualTint(clues)) > 2 * LEAST_GAP,
  };
}
