// Hints and explanations as plain text, wrapped to a width.

import type { Puzzle } from '../../data/puzzle.ts';
import { explainingWords } from '../../language/areas/explaining.ts';
import type { LanguageOptions } from '../../language/languages.ts';
import type { Explanation, Hint, Move, Walkthrough } from '../../model/step.ts';
import { endingOf, withoutStep } from './endings.ts';
import { foldSteps, type Passage } from './fold.ts';
import { wrapText } from './wrap.ts';

export interface TerminalOptions extends LanguageOptions {
  /** Columns to wrap at; 80 by default. */
  width?: number;
  /** Styles each step's heading, say in bold. */
  emphasize?: (heading: string) => string;
}

const DEFAULT_WIDTH = 80;

/** Each body behind its number, the numbers aligned. */
function numbered<Item>(
  passages: readonly Item[],
  width: number,
  bodyOf: (passage: Item, width: number) => string[],
): string[] {
  const indent = `${passages.length}. `.length;
  return passages.flatMap((passage, at) =>
    bodyOf(passage, width - indent).map(
      (line, row) => (row === 0 ? `${at + 1}. ` : '').padStart(indent) + line,
    ),
  );
}

/** Within a chain, steps go without headings, so that it reads as one argument. */
function proofLines({ text, chain, conclusion }: Passage, width: number): string[] {
  return [
    ...wrapText(text, width),
    ...(chain ? numbered(chain, width, proofLines) : []),
    ...(conclusion ? wrapText(conclusion, width) : []),
  ];
}

function passageLines(
  passages: readonly Passage[],
  { width = DEFAULT_WIDTH, emphasize = String }: TerminalOptions,
): string[] {
  const bodyOf = (passage: Passage, room: number): string[] => [
    emphasize(`${passage.title} [${passage.code}]`),
    ...proofLines(passage, room),
  ];
  return passages.length === 1 ? bodyOf(passages[0], width) : numbered(passages, width, bodyOf);
}

/** The steps and how they end, without the grid and without a final line break. */
export function explanationText(
  puzzle: Puzzle,
  explanation: Explanation,
  options: TerminalOptions = {},
): string {
  const steps = passageLines(foldSteps(puzzle, explanation.steps, options.lang), options);
  const closing = wrapText(endingOf(explanation, options.lang), options.width ?? DEFAULT_WIDTH);
  return [...steps, ...(steps.length > 0 ? [''] : []), ...closing].join('\n');
}

export function hintText(puzzle: Puzzle, hint: Hint, options: TerminalOptions = {}): string {
  if (hint.status !== 'step') {
    return wrapText(withoutStep(hint, options.lang), options.width ?? DEFAULT_WIDTH).join('\n');
  }
  const passages = foldSteps(puzzle, hint.steps ?? [hint.step], options.lang);
  return passageLines(passages, options).join('\n');
}

/** The moves and how they end, without the grid and without a final line break. */
export function walkthroughText(
  result: Walkthrough,
  { width = DEFAULT_WIDTH, emphasize = String, lang }: TerminalOptions = {},
): string {
  const { keyMove, space } = explainingWords.in(lang).layout;
  const bodyOf = ({ text, isKey }: Move, room: number): string[] => {
    const [first, ...rest] = wrapText(isKey ? keyMove + space + text : text, room);
    return [isKey ? emphasize(keyMove) + first.slice(keyMove.length) : first, ...rest];
  };
  const moves = numbered(result.moves, width, bodyOf);
  return [...moves, ...(moves.length > 0 ? [''] : []), ...wrapText(endingOf(result, lang), width)].join('\n');
}
