import { type Command, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import type { CountResult } from '../../solve/count.ts';
import { type AnswerFlags, addAnsweringCommand, threadsOf, timeoutMsOf } from '../answering/flags.ts';
import { type AnsweringTrade, answerEach, type LoneAnswerer, tradeOf } from '../answering/run.ts';
import type { Answer } from '../answering/task.ts';
import { EXIT } from '../exit.ts';
import { examples } from '../help.ts';
import { clock } from '../stats.ts';
import { writeResults } from '../terminal.ts';

interface Flags extends AnswerFlags {
  limit?: bigint;
  sum?: boolean;
  skip?: string[];
}

function readLimit(text: string): bigint {
  if (/^0*[1-9]\d*$/.test(text)) return BigInt(text);
  throw new InvalidArgumentError('It must be a whole number from 1 up.');
}

function answerOf({ count, complete }: CountResult, limit?: bigint): Answer {
  const isOutOfTime = !complete && count !== limit;
  const text = (): string => {
    const solutions = `${count} solution${count === 1n ? '' : 's'}`;
    if (complete) return solutions;
    return isOutOfTime ? `unknown: at least ${solutions} when the time ran out` : `at least ${solutions}`;
  };
  return { exit: isOutOfTime ? EXIT.outOfTime : EXIT.fine, data: { count: String(count), complete }, text };
}

export const trade: AnsweringTrade<Flags> = tradeOf({
  name: 'count',
  layout: 'labelled',
  async prepare({ limit }) {
    const { count } = await import('../../solve/count.ts');
    return ({ puzzle }, budget) => answerOf(count(puzzle, { limit, budget }), limit);
  },
});

async function printSum(inputs: readonly string[], { json }: Flags): Promise<void> {
  const { sumResults } = await import('../counting/results.ts');
  const { data, text } = answerOf({ count: await sumResults(inputs), complete: true });
  writeResults(`${json ? JSON.stringify(data) : text()}\n`);
}

async function countEach(inputs: readonly string[], flags: Flags): Promise<void> {
  const { limit, skip } = flags;
  const alone: LoneAnswerer = async ({ puzzle }) => {
    const { countOnThreads } = await import('../counting/shares.ts');
    const start = clock();
    const result = await countOnThreads(puzzle, {
      limit,
      timeoutMs: timeoutMsOf(flags),
      threads: threadsOf(flags),
    });
    return { answer: answerOf(result, limit), cost: { nodes: result.nodes, ms: clock() - start } };
  };
  const skips = skip && (await (await import('../counting/results.ts')).readFinished(skip));
  await answerEach(trade, inputs, flags, { alone, skips });
}

export function addCommand(program: Command): void {
  addAnsweringCommand(program, 'count')
    .summary('count the solutions')
    .description('Count the solutions of each puzzle exactly. One long count uses all the threads.')
    .option('--limit <number>', 'stop at this many', readLimit)
    .addOption(
      new Option('--sum', 'add up the --json counts of the parts that "split" made').conflicts([
        'limit',
        'skip',
        'shard',
        'number',
      ]),
    )
    .option(
      '--skip <file>',
      'leave out the parts whose counts this file already has',
      (file: string, files: string[] = []) => [...files, file],
    )
    .addHelpText(
      'after',
      examples([
        [`count '{"size": 5}'`, 'The Latin squares of size 5'],
        ['count puzzles.jsonl --limit 1000 --json', 'A batch, stopping each count at 1,000'],
        [
          'count parts.jsonl --json --skip counts.jsonl >> counts.jsonl',
          'Count the parts that are still missing',
        ],
        ['count --sum counts.jsonl', 'Add up the parts'],
      ]),
    )
    .action((inputs, flags: Flags) => (flags.sum ? printSum : countEach)(inputs, flags));
}
