import type { Command } from '@commander-js/extra-typings';
import type { TechniqueId } from '../../data/techniques.ts';
import { describingWords } from '../../language/areas/describing.ts';
import type { Rating } from '../../model/step.ts';
import { techniqueOf, techniqueTitle } from '../../model/techniques.ts';
import { type AnswerFlags, addAnsweringCommand } from '../answering/flags.ts';
import { type AnsweringTrade, answerEach, tradeOf } from '../answering/run.ts';
import { styled } from '../answering/style.ts';
import { exitOf, type View } from '../answering/task.ts';
import { examples } from '../help.ts';

const UNRATED = {
  multiple: 'not rated: the puzzle has several solutions',
  unsolvable: 'not rated: the puzzle has no solution',
  unknown: 'unknown: the time ran out',
};

/** A lone puzzle also lists how many steps use each technique. */
function textOf(view: View, rating: Rating): string {
  if (rating.status !== 'solved') return UNRATED[rating.status];
  const { level: levelName } = describingWords.in(view.lang);
  const verdict = `${styled(view, 'bold', levelName(rating.level))}, score ${rating.score}`;
  const uses = Object.entries(view.isBatch ? {} : rating.techniques).map(([id, steps]) => {
    const [title, { level }] = [techniqueTitle(id as TechniqueId, view.lang), techniqueOf(id as TechniqueId)];
    return `${String(steps).padStart(5)} × ${title} ${styled(view, 'faint', `(${levelName(level)})`)}`;
  });
  return [verdict, ...uses].join('\n');
}

export const trade: AnsweringTrade<AnswerFlags> = tradeOf({
  name: 'rate',
  layout: 'labelled',
  async prepare(_, view) {
    const { rate } = await import('../../solve/rate.ts');
    return ({ puzzle }, budget) => {
      const rating = rate(puzzle, { budget });
      return { exit: exitOf(rating.status), data: rating, text: () => textOf(view, rating) };
    };
  },
});

export function addCommand(program: Command): void {
  addAnsweringCommand(program, 'rate')
    .summary('grade from easy to extreme')
    .description(
      'Give each puzzle a level and a score, from the hardest reasoning that it needs and how much.',
    )
    .addHelpText(
      'after',
      examples([
        ['rate puzzle.txt', 'The level, the score and the techniques'],
        ['rate puzzles.jsonl --json', 'Grade a batch'],
      ]),
    )
    .action((inputs, flags: AnswerFlags) => answerEach(trade, inputs, flags));
}
