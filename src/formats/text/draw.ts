// The frame for people to look at. It reads back as a puzzle.

import type { Grid, Puzzle } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import { normalizePuzzle } from '../../model/validate.ts';
import { displayWidth } from '../input/characters.ts';
import { inRows } from '../shapes.ts';
import { frameOf } from './frame.ts';
import { headerPhrases } from './header.ts';

export interface FrameOptions {
  /** Set to false to leave out the line that names the size and the rules. */
  header?: boolean;
  /** Wraps a cell's text, in a terminal's colours for instance, without changing its width. */
  decorate?: (text: string, row: number, col: number) => string;
}

function padded(text: string, width: number): string {
  return ' '.repeat(width - displayWidth(text)) + text;
}

/** Draws `grid`, or else the givens, inside the clues. There is no line break at the end. */
export function drawFrame(input: Puzzle, grid?: Grid, options: FrameOptions = {}): string {
  const puzzle = normalizePuzzle(input);
  const { size, symbols } = puzzle;
  const { header = true, decorate = (text: string) => text } = options;
  const [boxWidth, boxHeight] = puzzle.box ?? [size, size];
  const blank = ['.', '·', '_', '-'].find((mark) => !symbols?.includes(mark)) ?? '..';
  const frame = frameOf(puzzle, (value) => symbolOf(puzzle, value), grid);
  const width = Math.max(1, ...frame.flatMap((row) => row.slice(1, -1).map(displayWidth)));
  const leftWidth = Math.max(...frame.map(([clue]) => clue.length));
  const indent = ' '.repeat(leftWidth && leftWidth + 1);
  const inBoxes = (cells: string[], bar: string): string =>
    [bar, ...inRows(cells, boxWidth).flatMap((box) => [...box, bar])].join(' ');
  const clueLine = (row: string[]): string[] => {
    const clues = row.slice(1, -1).map((clue) => padded(clue || '.', width));
    return row.some(Boolean) ? [indent + inBoxes(clues, ' ').trimEnd()] : [];
  };
  const ruler = ([first, joint, last]: string): string => {
    const spans = new Array<string>(size / boxWidth).fill('─'.repeat(boxWidth * (width + 1) + 1));
    return indent + first + spans.join(joint) + last;
  };
  const rows = frame.slice(1, -1).flatMap((texts, row) => {
    const cells = texts.slice(1, -1).map((text, col) => decorate(padded(text || blank, width), row, col));
    const left = puzzle.left ? `${padded(texts[0] || '.', leftWidth)} ` : '';
    const right = puzzle.right ? ` ${texts[size + 1] || '.'}` : '';
    return [...(row > 0 && row % boxHeight === 0 ? [ruler('├┼┤')] : []), left + inBoxes(cells, '│') + right];
  });
  const title = header ? [headerPhrases(puzzle).join(', ')] : [];
  return [
    ...title,
    ...clueLine(frame[0]),
    ruler('┌┬┐'),
    ...rows,
    ruler('└┴┘'),
    ...clueLine(frame[size + 1]),
  ].join('\n');
}
