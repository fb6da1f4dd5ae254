import type { Command } from '@commander-js/extra-typings';
import type { Cell, Grid, Puzzle } from '../../data/puzzle.ts';
import { hintMarkdown } from '../../explain/text/markdown.ts';
import { hintText } from '../../explain/text/terminal.ts';
import type { Hint } from '../../model/step.ts';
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

function cellsChangedBy(hint: Hint & { status: 'step' }): Cell[] {
  const { place, remove } = hint.steps?.at(-1) ?? hint.step;
  return [...place, ...remove];
}

/** The player's position, then the hint. */
function textOf(view: View, puzzle: Puzzle, entries: Grid | undefined, hint: Hint): string {
  if (hint.status === 'unknown') return UNKNOWN;
  const words = hintText(puzzle, hint, proseOptions(view));
  if (hint.status !== 'step' && hint.status !== 'mistake') return words;
  const styleAt =
    hint.status === 'step' ? marking('inverse', cellsChangedBy(hint)) : marking('red', hint.cells);
  return `${frame(view, puzzle, entries && overGivens(puzzle, entries), { styleAt })}\n\n${words}`;
}

export const trade: AnsweringTrade<Flags> = tradeOf({
  name: 'hint',
  layout: 'titled',
  async prepare(flags, view) {
    const { hint } = await import('../../solve/hint.ts');
    return (record, budget) => {
      const { puzzle } = record;
      const player = playerOf(record, flags);
      const result = hint(puzzle, { ...player, classic: flags.classic, lang: flags.lang, budget });
      const text = (): string =>
        flags.markdown
          ? hintMarkdown(puzzle, result, flags.lang)
          : textOf(view, puzzle, player.entries, result);
      return { exit: exitOf(result.status), data: result, text };
    };
  },
});

export function addCommand(program: Command): void {
  addPlayerFlags(addTeachingFlags(addAnsweringCommand(program, 'hint')))
    .summary('show the next step, and why')
    .description(
      'Show the easiest next step from where you are, and why it holds. Mistakes are pointed out first.',
    )
    .addHelpText(
      'after',
      examples([
        ['hint puzzle.txt', 'Where to start'],
        ["hint '[3,1,2,2,3,1,4,2,2,1,3,2,2,1,2,2]' --entries .4../...4/4321/....", 'How to go on'],
        ['hint game.sav', 'Go on from a game saved by Towers or Solo'],
      ]),
    )
    .action(async (inputs, flags: Flags) =>
      answerEach(trade, inputs, await withFilesRead(inputs, flags, ['entries', 'candidates'])),
    );
}
