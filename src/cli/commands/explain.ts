import type { Command } from '@commander-js/extra-typings';
import type { Puzzle } from '../../data/puzzle.ts';
import { explanationMarkdown } from '../../explain/text/markdown.ts';
import { explanationText } from '../../explain/text/terminal.ts';
import type { Explanation } from '../../model/step.ts';
import { type AnswerFlags, addAnsweringCommand } from '../answering/flags.ts';
import { type AnsweringTrade, answerEach, tradeOf } from '../answering/run.ts';
import { frame, proseOptions } from '../answering/style.ts';
import { exitOf, UNKNOWN, type View } from '../answering/task.ts';
import { examples } from '../help.ts';
import { addTeachingFlags, type TeachingFlags } from '../teaching.ts';

interface Flags extends AnswerFlags, TeachingFlags {}

function textOf(view: View, puzzle: Puzzle, explanation: Explanation): string {
  if (explanation.status === 'unknown' && explanation.steps.length === 0) return UNKNOWN;
  const parts = [frame(view, puzzle), explanationText(puzzle, explanation, proseOptions(view))];
  if (explanation.steps.length > 0) parts.push(frame(view, puzzle, explanation.grid, { header: false }));
  return parts.join('\n\n');
}

export const trade: AnsweringTrade<Flags> = tradeOf({
  name: 'explain',
  layout: 'titled',
  async prepare({ classic, lang, markdown }, view) {
    const { explain } = await import('../../solve/explain.ts');
    return ({ puzzle }, budget) => {
      const result = explain(puzzle, { classic, lang, budget });
      const text = (): string =>
        markdown ? explanationMarkdown(puzzle, result, lang) : textOf(view, puzzle, result);
      return { exit: exitOf(result.status), data: result, text };
    };
  },
});

export function addCommand(program: Command): void {
  addTeachingFlags(addAnsweringCommand(program, 'explain'))
    .summary('list every step, candidate by candidate')
    .description('Solve each puzzle by reasoning that a person can follow, the easiest step first.')
    .addHelpText(
      'after',
      examples([
        ["explain '[3,1,2,2,3,1,4,2,2,1,3,2,2,1,2,2]'", 'Read the steps in the terminal'],
        ['explain --number 734 --classic --markdown > solution.md', 'Write a worked solution for a handout'],
      ]),
    )
    .action((inputs, flags: Flags) => answerEach(trade, inputs, flags));
}
