import type { Cell, Grid, Puzzle } from '../../data/puzzle.ts';
import type { TerminalOptions } from '../../explain/text/terminal.ts';
import { drawFrame } from '../../formats/draw-frame.ts';
import { stdout } from '../terminal.ts';
import type { View } from './task.ts';

/** The codes that switch each style on and off. */
const STYLES = {
  bold: [1, 22],
  faint: [2, 22],
  inverse: [7, 27],
  red: [31, 39],
  yellow: [33, 39],
  cyan: [36, 39],
} as const;

export type Style = keyof typeof STYLES;

/** Longer lines are hard to read, however wide the terminal. */
const MOST_COLUMNS = 100;

export function terminalView(isBatch: boolean): View {
  return { hasColor: stdout.hasColor, columns: Math.min(stdout.columns ?? 80, MOST_COLUMNS), isBatch };
}

export function styled({ hasColor }: View, style: Style, text: string): string {
  const [on, off] = STYLES[style];
  return hasColor ? `\x1b[${on}m${text}\x1b[${off}m` : text;
}

/** The grid in its frame of clues. In colour, givens are bold and found heights cyan, unless `styleAt` says. */
export function frame(
  view: View,
  puzzle: Puzzle,
  grid?: Grid,
  {
    header = true,
    styleAt,
  }: { header?: boolean; styleAt?: (row: number, col: number) => Style | undefined } = {},
): string {
  const usualStyle = (row: number, col: number): Style => {
    if (puzzle.givens?.[row][col]) return 'bold';
    return grid?.[row][col] ? 'cyan' : 'faint';
  };
  const decorate = (text: string, row: number, col: number): string =>
    styled(view, styleAt?.(row, col) ?? usualStyle(row, col), text);
  return drawFrame(puzzle, grid, { header, decorate: view.hasColor ? decorate : undefined });
}

/** A `styleAt` that picks out these cells. */
export function marking(
  style: Style,
  cells: readonly Cell[],
): (row: number, col: number) => Style | undefined {
  return (row, col) => (cells.some((cell) => cell.row === row && cell.col === col) ? style : undefined);
}

/** What the board shows with a player's entries on it. */
export function overGivens({ givens }: Puzzle, entries: Grid): Grid {
  return entries.map((values, row) => values.map((value, col) => value || (givens?.[row][col] ?? 0)));
}

/** For the layouts of hints and explanations. */
export function proseOptions(view: View): TerminalOptions {
  return { lang: view.lang, width: view.columns, emphasize: (text) => styled(view, 'bold', text) };
}
