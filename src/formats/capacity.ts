// A writer never drops part of a puzzle. The puzzle's own keys tell what it has, so this needs to know no rule.
import { usualBox } from '../data/box-shapes.ts';
import { type Puzzle, SIDES } from '../data/puzzle.ts';
import { type Feature, writingError } from '../language/en/errors/writing.ts';
import { isUsualAlphabet } from './alphabets.ts';
import type { Format } from './format.ts';

/** What the format would lose of a normalized puzzle. */
export function lostIn(format: Format, puzzle: Puzzle): Feature[] {
  const { symbols, clueKind } = puzzle;
  const held: string[] = [
    'size',
    ...format.holds(puzzle),
    ...(symbols && isUsualAlphabet(symbols) ? ['symbols'] : []),
  ];
  const keys = Object.keys(puzzle).map((key) => (SIDES.some((side) => side === key) ? 'clues' : key));
  return [...new Set(keys)]
    .filter((key) => !held.includes(key))
    .map((key) => (key === 'clueKind' && clueKind ? { clueKind } : { key }));
}

/** For formats that do not state their boxes, so that a reader takes the usual ones. */
export function requireUsualBox(format: string, { size, box }: Puzzle): void {
  if (!box) throw writingError('needs-boxes', { format });
  if (box[0] !== usualBox(size)?.[0]) throw writingError('cannot-hold-boxes', { format, box });
}
