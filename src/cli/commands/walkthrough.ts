import type { Command } from '@commander-js/extra-typings';
import type { Grid, Puzzle } from '../../data/puzzle.ts';
import { walkthroughMarkdown } from '../../explain/text/markdown.ts';
import { walkthroughText } from '../../explain/text/terminal.ts';
import type { Walkthrough } from '../../model/step.ts';
import { type AnswerFlags, addAnsweringCommand } from '../answering/flags.ts';
import { type AnsweringTrade, answerEach, tradeOf } from '../answering/run.ts';
import { frame, marking, overGivens, proseOptions } from '../answering/style.ts';
import { exitOf, UNKNOWN, type View } from '../answering/task.ts';
import { examples } from '../help.ts';
import { withFilesRead } from '../input/flag-files.ts';
import {
  addPlayerFlags,
  addTeachingFlags,
  type PlayerFlags,
  playerOf,
  type TeachingFlags,
} from '../teaching.ts';

interface Flags extends AnswerFlags, TeachingFlags, PlayerFlags {}

/** The player's position, the moves, and the grid that they reach. */
function textOf(view: View, puzzle: Puzzle, start: Grid | undefined, result: Walkthrough): string {
  if (result.status === 'unknown' && result.moves.length === 0) return UNKNOWN;
  const styleAt = result.status === 'mistake' ? marking('red', result.cells) : undefined;
  const parts = [frame(view, puzzle, start, { styleAt }), walkthroughText(result, proseOptions(view))];
  if (result.moves.length > 0) parts.push(frame(view, puzzle, result.grid, { header: false }));
  return parts.join('\n\n');
}

export const trade: AnsweringTrade<Flags> = tradeOf({
  name: 'walkthrough',
  layout: 'titled',
  async prepare(flags, view) {
    const { walkthrough } = await import('../../solve/walkthrough.ts');
    return (record, budget) => {
      const { puzzle } = record;
      const player = playerOf(record, flags);
      const result = walkthrough(puzzle, { ...player, classic: flags.classic, lang: flags.lang, budget });
      const start = player.entries && overGivens(puzzle, player.entries);
      const text = (): string =>
        flags.markdown
          ? walkthroughMarkdown(puzzle, result, start, flags.lang)
          : textOf(view, puzzle, start, result);
      return { exit: exitOf(result.status), data: result, text };
    };
  },
});

export function addCommand(program: Command): void {
  addPlayerFlags(addTeachingFlags(addAnsweringCommand(program, 'walkthrough')))
    .summary('tell the solution as a tutorial would')
    .description('Tell how to solve each puzzle in few words, from the start or from where you are.')
    .addHelpText(
      'after',
      examples([
        ['walkthrough --number 900', 'Read how a puzzle is solved'],
        ['walkthrough puzzle.txt --entries .4../...4/4321/....', 'How to finish it'],
        ['walkthrough --number 734 --markdown > solution.md', 'Write a worked solution for a handout'],
      ]),
    )
    .action(async (inputs, flags: Flags) =>
      answerEach(trade, inputs, await withFilesRead(inputs, flags, ['entries', 'candidates'])),
    );
}
