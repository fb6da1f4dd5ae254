import type { Command } from '@commander-js/extra-typings';
import { listParts, MAX_PARTS } from '../../solve/split.ts';
import { type AnswerFlags, addAnsweringCommand } from '../answering/flags.ts';
import { type AnsweringTrade, answerEach, tradeOf } from '../answering/run.ts';
import { EXIT } from '../exit.ts';
import { wholeNumber } from '../flag-values.ts';
import { examples } from '../help.ts';

interface Flags extends AnswerFlags {
  parts: number;
}

const trade: AnsweringTrade<Flags> = tradeOf({
  name: 'split',
  layout: 'bare',
  tells: () => true,
  async prepare({ parts }, _, tell) {
    return ({ puzzle }, budget) => {
      for (const part of listParts(puzzle, { parts, budget })) {
        tell({ exit: EXIT.fine, data: part, text: () => JSON.stringify(part) });
      }
      return undefined;
    };
  },
});

export function addCommand(program: Command): void {
  addAnsweringCommand(program, 'split')
    .summary('cut a puzzle into parts, to count on many machines')
    .description(
      'Cut a puzzle, by adding givens, into puzzles that share no solution and together have all of its own. ' +
        'Each is written as a line of JSON.',
    )
    .requiredOption('--parts <number>', 'the fewest parts to make', wholeNumber(1, MAX_PARTS))
    .addHelpText(
      'after',
      examples([
        ['split hard.txt --parts 500 > parts.jsonl', 'Cut a puzzle'],
        [
          'count parts.jsonl --shard 3/8 --json > counts-3.jsonl',
          'Count a share of the parts on each of 8 machines',
        ],
        ['count --sum counts-*.jsonl', 'Add up the counts'],
      ]),
    )
    .action((inputs, flags: Flags) => answerEach(trade, inputs, { ...flags, json: true, jobs: 1 }));
}
