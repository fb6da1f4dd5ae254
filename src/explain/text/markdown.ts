// Hints and explanations as Markdown.

import { EMPTY, emptyGrid, type Grid, hasClues, type Puzzle, type Side } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import { explainingWords } from '../../language/areas/explaining.ts';
import type { Explanation, Hint, Move, Walkthrough } from '../../model/step.ts';
import { endingOf, withoutStep } from './endings.ts';
import { escaped } from './escape.ts';
import { foldSteps, type Passage } from './fold.ts';

/** Paragraphs and lists of cases, with a blank line between them. */
function markdownLines(text: string): string[] {
  const lines = text.split('\n');
  return lines.flatMap((line, at) => {
    const isCase = line.startsWith('- ');
    const gap = at > 0 && !(isCase && lines[at - 1].startsWith('- ')) ? [''] : [];
    return [...gap, isCase ? `- ${escaped(line.slice(2))}` : escaped(line)];
  });
}

function passageMarkdown({ title, code, text, chain, conclusion, steps }: Passage, lang?: string): string[] {
  const { stop, space } = explainingWords.in(lang).layout;
  const [first, ...rest] = markdownLines(text);
  return [
    `**${title}**${steps.length > 0 ? ` (${code})` : ''}${stop}${space}${first}`,
    ...rest,
    ...(chain ? ['', ...numberedList(chain.map((passage) => passageMarkdown(passage, lang)))] : []),
    ...(conclusion ? ['', ...markdownLines(conclusion)] : []),
  ];
}

function numberedList(items: readonly string[][]): string[] {
  return items.flatMap(([first, ...rest], at) => {
    const label = `${at + 1}. `;
    return [label + first, ...rest.map((line) => line && ' '.repeat(label.length) + line)];
  });
}

/** A grid as a table, with the clues around it in bold. */
function gridTable(puzzle: Puzzle, grid: Grid): string[] {
  const isFramed = hasClues(puzzle);
  const clue = (side: Side, index: number): string =>
    puzzle[side]?.[index] ? `**${puzzle[side][index]}**` : '';
  const framed = (before: string, cells: string[], after: string): string =>
    `| ${(isFramed ? [before, ...cells, after] : cells).join(' | ')} |`;
  const edge = (side: Side): string =>
    framed(
      '',
      grid.map((_, col) => clue(side, col)),
      '',
    );
  const shown = (value: number): string => (value === EMPTY ? '·' : escaped(symbolOf(puzzle, value)));
  return [
    edge('top'),
    framed(
      ':-:',
      grid.map(() => ':-:'),
      ':-:',
    ),
    ...grid.map((values, row) => framed(clue('left', row), values.map(shown), clue('right', row))),
    ...(isFramed ? [edge('bottom')] : []),
  ];
}

/** The grid at the start, a numbered list, how it ends, and the grid by then. */
function workedSolution(
  puzzle: Puzzle,
  start: Grid | undefined,
  items: string[][],
  closing: string,
  end: Grid,
): string {
  const blocks = [
    gridTable(puzzle, start ?? puzzle.givens ?? emptyGrid(puzzle.size)),
    numberedList(items),
    markdownLines(closing),
    items.length > 0 ? gridTable(puzzle, end) : [],
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

/** Like all of these, without a final line break. */
export function explanationMarkdown(puzzle: Puzzle, result: Explanation, lang?: string): string {
  const items = foldSteps(puzzle, result.steps, lang).map((passage) => passageMarkdown(passage, lang));
  return workedSolution(puzzle, undefined, items, endingOf(result, lang), result.grid);
}

function moveMarkdown({ text, isKey }: Move, lang?: string): string[] {
  const [first, ...rest] = markdownLines(text);
  return [isKey ? `**${explainingWords.in(lang).layout.keyMove}** ${first}` : first, ...rest];
}

/** `start` is the player's own grid, if the moves go on from one. */
export function walkthroughMarkdown(
  puzzle: Puzzle,
  result: Walkthrough,
  start?: Grid,
  lang?: string,
): string {
  return workedSolution(
    puzzle,
    start,
    result.moves.map((move) => moveMarkdown(move, lang)),
    endingOf(result, lang),
    result.grid,
  );
}

export function hintMarkdown(puzzle: Puzzle, hint: Hint, lang?: string): string {
  if (hint.status !== 'step') return markdownLines(withoutStep(hint, lang)).join('\n');
  const passages = foldSteps(puzzle, hint.steps ?? [hint.step], lang);
  return (
    passages.length > 1
      ? numberedList(passages.map((passage) => passageMarkdown(passage, lang)))
      : passageMarkdown(passages[0], lang)
  ).join('\n');
}
