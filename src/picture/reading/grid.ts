// Reads one grid, whose place in the picture is known.
import { type BoxShape, boxShapes } from '../../data/box-shapes.ts';
import { SIDES } from '../../data/puzzle.ts';
import { best, median, sum } from '../numbers.ts';
import type { Placement } from '../projection.ts';
import type { Pyramid } from '../pyramid.ts';
import { boxesSeen } from './boxes.ts';
import { readCells } from './cells.ts';
import { type Choice, choose } from './choose.ts';
import { digitOf, Eye, type Glyph } from './glyph.ts';
import { tellAnswers } from './inks.ts';
import { blankRing, type Ring, readRing } from './ring.ts';
import { slotsOf } from './slots.ts';

export interface GridReading extends Choice {
  placement: Placement;
  ring: Ring;
  /** The digits of its cells and clues. */
  digits: Glyph[];
  /** How many of those cannot be: too large, or repeated in a row or column. */
  misfits: number;
}

const WIDE_WINDOW = 0.95;
const NARROW_WINDOW = 0.48;
const VERDICT_WORTH = { unique: 12, multiple: 2, unknown: 2, unsolvable: 0 };

export function worthOf({ verdict, cost }: Choice): number {
  return VERDICT_WORTH[verdict] - cost;
}

const glyphsOf = (ring: Ring): Glyph[] => SIDES.flatMap((side) => ring[side]);

function misfitsOf(size: number, cells: readonly Glyph[], ring: Ring): number {
  const values = cells.map(digitOf);
  const shareLine = (a: number, b: number): boolean =>
    a % size === b % size || Math.floor(a / size) === Math.floor(b / size);
  const repeats = values.filter(
    (value, at) =>
      value > 0 && values.some((other, before) => before < at && other === value && shareLine(at, before)),
  );
  return repeats.length + [...cells, ...glyphsOf(ring)].filter((glyph) => digitOf(glyph) > size).length;
}

/** A keypad, the numbers of rows and columns, or a heading stands on one or two sides, and stray print is sparse. */
function mayBeOtherText(ring: Ring): boolean {
  const counts = SIDES.map((side) => ring[side].filter(digitOf).length);
  const isNumbered = SIDES.every((side) =>
    ring[side].every((glyph, at) => [0, at + 1].includes(digitOf(glyph))),
  );
  const isSparse = counts.includes(0) && sum(counts) < ring.top.length;
  return counts.filter(Boolean).length <= 2 || isSparse || (isNumbered && sum(counts) > 8);
}

function chosen(size: number, boxes: (BoxShape | undefined)[], cells: readonly Glyph[], ring: Ring): Choice {
  const { answerOdds, isUnlikeClues } = tellAnswers(cells, glyphsOf(ring));
  const allAnswers = cells.map(() => 6);
  const choices: Choice[] = [];
  for (const box of boxes) {
    const bare = isUnlikeClues ? choose(size, box, slotsOf(size, cells, allAnswers, ring)) : undefined;
    const choice =
      bare?.verdict === 'unique' ? bare : choose(size, box, slotsOf(size, cells, answerOdds, ring));
    if (choice.verdict === 'unique' && choice.cost === 0) return choice;
    choices.push(choice);
  }
  return best(choices, (choice) => (choice.verdict === 'unique' ? worthOf(choice) : 0)) as Choice;
}

/** Some apps have tiny digits in large cells. If the clues are few or small, a narrower window may show more. */
function ringAndWindow(eye: Eye, size: number, hasBoxes: boolean): [Ring, number] {
  const ring = readRing(eye, size, WIDE_WINDOW);
  const clues = glyphsOf(ring).filter(digitOf);
  const isEnough = hasBoxes || (clues.length >= 3 && median(clues.map(({ height }) => height)) > 0.26);
  if (isEnough) return [ring, WIDE_WINDOW];
  const close = readRing(eye, size, NARROW_WINDOW);
  const count = glyphsOf(close).filter(digitOf).length;
  return count >= Math.max(3, clues.length) ? [close, NARROW_WINDOW] : [ring, WIDE_WINDOW];
}

export function readGrid(pyramid: Pyramid, placement: Placement): GridReading {
  const { size } = placement;
  const eye = new Eye(pyramid, placement.project);
  const seenBox = boxesSeen(pyramid, placement);
  const [seenRing, window] = ringAndWindow(eye, size, seenBox !== undefined);
  const cells = readCells(eye, placement, window);
  const readingWith = (ring: Ring, boxes: (BoxShape | undefined)[]): GridReading => ({
    ...chosen(size, boxes, cells, ring),
    placement,
    ring,
    digits: [...cells, ...glyphsOf(ring)].filter(digitOf),
    misfits: misfitsOf(size, cells, ring),
  });
  const withClues = (): GridReading => readingWith(seenRing, seenBox ? [seenBox, undefined] : [undefined]);
  if (!mayBeOtherText(seenRing)) return withClues();

  // Boxes may be shown by shading alone, or be lost in a blur.
  const plain = readingWith(blankRing(size), seenBox ? [seenBox] : [...boxShapes(size), undefined]);
  const isSudoku =
    plain.puzzle.box && (seenBox || plain.verdict === 'unique' || plain.digits.length > 2 * size);
  if (!glyphsOf(seenRing).some(digitOf) || (isSudoku && plain.verdict === 'unique' && (seenBox || size > 6)))
    return plain;
  const clued = withClues();
  return isSudoku && clued.verdict !== 'unique' ? plain : clued;
}
