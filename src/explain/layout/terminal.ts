// Hints and explanations as plain text, wrapped to a width.
import type { Puzzle } from '../../model/puzzle.ts';
import type { Explanation, Hint } from '../../model/step.ts';
import { endingOf, HINT_STATUSES } from './endings.ts';
import { foldSteps, type Passage } from './fold.ts';

export interface TerminalOptions {
  /** Columns to wrap at; 80 by default. */
  width?: number;
  /** Styles each step's heading, say in bold. */
  emphasize?: (heading: string) => string;
}

/** However deep a proof is nested, its text keeps this many columns. */
const MIN_TEXT_WIDTH = 30;

function wrap(paragraph: string, width: number): string[] {
  const hanging = paragraph.startsWith('- ') ? '  ' : '';
  const [first, ...words] = paragraph.split(' ');
  const lines = [first];
  for (const word of words) {
    const longer = `${lines[lines.length - 1]} ${word}`;
    if (longer.length <= Math.max(width, MIN_TEXT_WIDTH)) lines[lines.length - 1] = longer;
    else lines.push(hanging + word);
  }
  return lines;
}

function wrapText(text: string, width: number): string[] {
  return text.split('\n').flatMap((paragraph) => wrap(paragraph, width));
}

function passageLines(passages: readonly Passage[], options: TerminalOptions, numbered: boolean): string[] {
  const { width = 80, emphasize = (heading: string): string => heading } = options;
  const indent = numbered ? `${passages.length}. `.length : 0;
  const inner = { ...options, width: width - indent };
  return passages.flatMap(({ title, code, text, chain, conclusion, steps }, at) => {
    const label = numbered ? `${at + 1}. `.padStart(indent) : '';
    const body = [
      ...wrapText(text, inner.width),
      ...(chain ? passageLines(chain, inner, true) : []),
      ...(conclusion ? wrapText(conclusion, inner.width) : []),
    ];
    return [
      label + emphasize(steps.length > 0 ? `${title} [${code}]` : title),
      ...body.map((line) => ' '.repeat(indent) + line),
    ];
  });
}

/** The steps and how they end, without the grid and without a final line break. */
export function explanationText(
  puzzle: Puzzle,
  explanation: Explanation,
  options: TerminalOptions = {},
): string {
  const steps = passageLines(foldSteps(puzzle, explanation.steps), options, true);
  const ending = wrapText(endingOf(explanation), options.width ?? 80);
  return [...steps, ...(steps.length > 0 ? [''] : []), ...ending].join('\n');
}

export function hintText(puzzle: Puzzle, hint: Hint, options: TerminalOptions = {}): string {
  if (hint.status !== 'step') {
    return wrapText(
      hint.status === 'mistake' ? hint.text : HINT_STATUSES[hint.status],
      options.width ?? 80,
    ).join('\n');
  }
  const passages = foldSteps(puzzle, hint.steps ?? [hint.step]);
  return passageLines(passages, options, passages.length > 1).join('\n');
}
