// The package's `skyscrapers/print`.
import { libraryEntry } from '../collection/library.ts';
import type { Puzzle } from '../data/puzzle.ts';
import { normalizePuzzle } from '../model/validate.ts';
import { creditsOf } from './credits.ts';
import { printError } from './errors.ts';
import { type Draft, examine } from './examine.ts';
import { type LayoutOptions, needsLevels, settingsOf } from './options.ts';
import { type PictureOptions, pictureSvg } from './picture.ts';
import { exclusionOf, withoutExcluded } from './repeats.ts';
import type { FontFiles, Typeface } from './text/font-files.ts';
import { Typesetter } from './text/typesetter.ts';
import type { Worksheet } from './types.ts';
import { assemble, assertPrintable } from './worksheet.ts';

export type { PaperWord } from '../language/facts/paper.ts';
export type { RuleId } from '../model/rules.ts';
export type { PaletteName } from '../render/palette.ts';
export type { Chapters, PerPage, Words } from './options.ts';
export type { Paper } from './paper.ts';
export type { FontFiles, LayoutOptions, PictureOptions, Typeface, Worksheet };

export interface WorksheetOptions extends LayoutOptions {
  /** In Node, `builtInFonts()` from `skyscrapers/print/fonts`. */
  fonts: FontFiles;
  /** Puzzles to leave out, also if they are turned or mirrored. */
  exclude?: readonly (Puzzle | number)[];
  /** For each puzzle; 20 seconds by default. */
  timeoutMs?: number;
}

export interface SvgOptions extends PictureOptions {
  timeoutMs?: number;
}

function draftOf(source: Puzzle | number): Draft {
  return typeof source === 'number'
    ? libraryEntry(source)
    : { puzzle: normalizePuzzle(source), ...creditsOf(source) };
}

/** Lays out puzzles, or numbers of the collection. Throws `PuzzleError` for whatever cannot be printed. */
export function createWorksheet(puzzles: readonly (Puzzle | number)[], options: WorksheetOptions): Worksheet {
  if (!Array.isArray(puzzles)) throw printError('print-puzzles-not-list', { value: puzzles });
  if (!options?.fonts) throw printError('print-needs-fonts');
  const { fonts, timeoutMs, exclude = [], ...layout } = options;
  if (!Array.isArray(exclude)) throw printError('print-puzzles-not-list', { value: exclude });
  const [settings, type] = [settingsOf(layout), new Typesetter(fonts)];
  const isExcluded = exclusionOf(exclude.map((source) => draftOf(source).puzzle));
  const { kept: drafts, messages } = withoutExcluded(puzzles.map(draftOf), isExcluded);
  const assembly = { settings, type, timeoutMs, messages };
  assertPrintable(drafts, assembly);
  const rated = needsLevels(settings);
  return assemble(
    drafts.map((draft) => examine(draft, { timeoutMs, rated })),
    assembly,
  );
}

/** A puzzle, its solution or its city as an SVG document. */
export function drawSvg(source: Puzzle | number, options?: SvgOptions): string {
  const { timeoutMs, ...picture } = options ?? {};
  const draft = draftOf(source);
  return pictureSvg(draft.puzzle, () => examine(draft, { timeoutMs, rated: false }), picture);
}
