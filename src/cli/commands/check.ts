import type { Command } from '@commander-js/extra-typings';
import type { Puzzle } from '../../data/puzzle.ts';
import type { Finding } from '../../solve/analysis/describe.ts';
import type { CheckResult } from '../../solve/check.ts';
import { type AnswerFlags, addAnsweringCommand } from '../answering/flags.ts';
import { type AnsweringTrade, answerEach, tradeOf } from '../answering/run.ts';
import { frame } from '../answering/style.ts';
import { type Answer, type Answerer, exitOf, type View } from '../answering/task.ts';
import { EXIT } from '../exit.ts';
import { examples } from '../help.ts';

interface Flags extends AnswerFlags {
  why?: boolean;
}

const VERDICTS: Record<CheckResult['status'], string> = {
  unique: 'unique: the puzzle has exactly one solution',
  multiple: 'multiple: the puzzle has several solutions',
  unsolvable: 'unsolvable: the puzzle has no solution',
  unknown: 'unknown: the time ran out',
};

function wordFor(status: CheckResult['status']): string {
  return status === 'unsolvable' ? 'no solution' : status;
}

/** A lone puzzle with several solutions shows two, with the cells where they differ picked out. */
function verdictOf(view: View, puzzle: Puzzle, { status, grids }: CheckResult): string {
  if (view.isBatch) return wordFor(status);
  if (status !== 'multiple') return VERDICTS[status];
  const styleAt = (row: number, col: number): 'yellow' | undefined =>
    grids[0][row][col] === grids[1][row][col] ? undefined : 'yellow';
  const frames = grids.map((grid) => frame(view, puzzle, grid, { styleAt }));
  return [`${VERDICTS.multiple}, such as these two`, ...frames].join('\n\n');
}

function exitFor({ status }: Pick<CheckResult, 'status'>): number {
  return status === 'multiple' ? EXIT.negative : exitOf(status);
}

function paragraphOf({ text, details }: Finding): string {
  return [text, ...details.map((detail) => `  - ${detail.text}`)].join('\n');
}

async function analyzing(view: View): Promise<Answerer> {
  const { check } = await import('../../solve/check.ts');
  const { analyze } = await import('../../solve/analyze.ts');
  const { describeAnalysis } = await import('../../solve/analysis/describe.ts');
  return ({ puzzle }, budget) => {
    const result = check(puzzle, { budget });
    const analysis = analyze(puzzle, { budget });
    const text = (): string => {
      const paragraphs = describeAnalysis(puzzle, analysis, { lang: view.lang }).map(paragraphOf);
      return view.isBatch ? `${paragraphs.join('\n')}\n` : paragraphs.join('\n\n');
    };
    const exit = analysis.complete ? exitFor(result) : EXIT.outOfTime;
    return { exit, data: { ...analysis, ...result }, text };
  };
}

/** A bare verdict needs no grids, so plain Sudokus then go from their text straight into the kernel. */
async function checking(view: View, isVerdictEnough: boolean): Promise<Answerer> {
  const { check, STATUS_BY_COUNT } = await import('../../solve/check.ts');
  const answerer: Answerer = ({ puzzle }, budget) => {
    const result = check(puzzle, { budget });
    return { exit: exitFor(result), data: result, text: () => verdictOf(view, puzzle, result) };
  };
  if (!isVerdictEnough) return answerer;
  const { plainSudokuCount } = await import('../../engine/sudoku/plain.ts');
  const answers = STATUS_BY_COUNT.map(
    (status): Answer => ({ exit: exitFor({ status }), data: { status }, text: () => wordFor(status) }),
  );
  answerer.ofCells = (cells, budget) => {
    const count = plainSudokuCount(cells, 2, budget);
    return count === undefined ? undefined : answers[count];
  };
  return answerer;
}

export const trade: AnsweringTrade<Flags> = tradeOf({
  name: 'check',
  layout: 'labelled',
  prepare: ({ why, json }, view) => (why ? analyzing(view) : checking(view, view.isBatch && !json)),
});

export function addCommand(program: Command): void {
  addAnsweringCommand(program, 'check')
    .summary('tell whether there is no solution, one or several')
    .description('Tell whether each puzzle has exactly one solution. The exit status is 1 if not.')
    .option('--why', 'also name the clues that conflict, are missing or can be spared')
    .addHelpText(
      'after',
      examples([
        ['check drafts.jsonl', 'Check a batch'],
        ["check --why '[3,1,2,2,3,1,4,2,2,1,3,2,2,1,2,3]'", 'Find the clue that was copied wrongly'],
      ]),
    )
    .action((inputs, flags: Flags) => answerEach(trade, inputs, flags));
}
