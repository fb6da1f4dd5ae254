import type { Command } from '@commander-js/extra-typings';
import type { Puzzle } from '../../data/puzzle.ts';
import type { SolveResult } from '../../solve/solve.ts';
import { type AnswerFlags, addAnsweringCommand } from '../answering/flags.ts';
import { type AnsweringTrade, answerEach, tradeOf } from '../answering/run.ts';
import { frame, styled } from '../answering/style.ts';
import { type Answer, type Answerer, exitOf, NO_SOLUTION, UNKNOWN, type View } from '../answering/task.ts';
import { examples } from '../help.ts';

interface Flags extends AnswerFlags {
  all?: boolean;
}

function answerOf(view: View, puzzle: Puzzle, result: SolveResult): Answer {
  const text = (): string => {
    if (result.status === 'solved') return frame(view, puzzle, result.grid);
    return result.status === 'unknown' ? UNKNOWN : NO_SOLUTION;
  };
  return { exit: exitOf(result.status), data: result, text };
}

async function listingAll(view: View, tell: (answer: Answer) => void): Promise<Answerer> {
  const { solutions } = await import('../../solve/solutions.ts');
  return ({ puzzle }, budget) => {
    let found = 0;
    for (const grid of solutions(puzzle, { budget })) {
      const answer = answerOf(view, puzzle, { status: 'solved', grid });
      const heading = `${found++ > 0 && !view.isBatch ? '\n' : ''}${styled(view, 'faint', `# solution ${found}`)}`;
      tell({ ...answer, text: () => `${heading}\n${answer.text()}` });
    }
    return found > 0 ? undefined : answerOf(view, puzzle, { status: 'unsolvable' });
  };
}

export const trade: AnsweringTrade<Flags> = tradeOf({
  name: 'solve',
  layout: 'titled',
  tells: ({ all }) => Boolean(all),
  async prepare({ all }, view, tell) {
    if (all) return listingAll(view, tell);
    const { solve } = await import('../../solve/solve.ts');
    return ({ puzzle }, budget) => answerOf(view, puzzle, solve(puzzle, { budget }));
  },
});

export function addCommand(program: Command): void {
  addAnsweringCommand(program, 'solve')
    .summary('find a solution')
    .description('Find one solution of each puzzle, and print it in its frame of clues.')
    .option('--all', 'print every solution, each as it is found')
    .addHelpText(
      'after',
      examples([
        ["solve '[3,1,2,2,3,1,4,2,2,1,3,2,2,1,2,2]'", 'A list of clues, clockwise as on Codewars'],
        ["solve '3 1 2 2 2 3 1 2 2 2 1 2 3 1 4 2'", 'The same puzzle as top, bottom, left, right'],
        ['solve puzzles.jsonl --json --timeout 5', 'A batch, with a line of JSON for each puzzle'],
        [`solve '{"size": 4, "left": [4, 0, 0, 1]}' --all`, 'Every solution'],
      ]),
    )
    .action((inputs, flags: Flags) => answerEach(trade, inputs, flags.all ? { ...flags, jobs: 1 } : flags));
}
