// Answers each puzzle of the input, on as many threads as pay, and writes the answers in the input's order.

import { BudgetError, PuzzleError } from '../../data/errors.ts';
import type { Puzzle } from '../../data/puzzle.ts';
import { expanded } from '../../formats/deferred.ts';
import type { PuzzleRecord } from '../../formats/records.ts';
import { type Attempt, workAtPace } from '../batch/pace.ts';
import { runOnThreads, type Trade, type Work } from '../batch/threads.ts';
import { EXIT, raiseExitStatus } from '../exit.ts';
import { type Entry, Input, isDeferred } from '../input/input.ts';
import { ProgressMeter } from '../progress-meter.ts';
import { addCost, addStats, type Cost, clock, noStats, writeStats } from '../stats.ts';
import { writeMessage, writeResults } from '../terminal.ts';
import { type AnswerFlags, threadsOf, timeoutMsOf } from './flags.ts';
import { addAnswer, addError, emptyReport, type Report, type Setup } from './report.ts';
import { terminalView } from './style.ts';
import { type Answer, type Task, UNKNOWN } from './task.ts';

export interface AnsweringTrade<Flags extends AnswerFlags> extends Trade<Setup<Flags>, Entry, Report> {
  task: Task<Flags>;
}

/** Lets a command put all its threads on a lone puzzle. */
export type LoneAnswerer = (record: PuzzleRecord) => Promise<{ answer: Answer; cost: Cost }>;

const OUT_OF_TIME: Answer = { exit: EXIT.outOfTime, data: { status: 'unknown' }, text: () => UNKNOWN };

function writeReport({ pieces, exit }: Report): void {
  raiseExitStatus(exit);
  for (const piece of pieces.splice(0)) {
    if (typeof piece === 'string') writeResults(piece);
    else writeMessage(`error: ${piece.error}`);
  }
}

async function prepareWork<Flags extends AnswerFlags>(
  task: Task<Flags>,
  setup: Setup<Flags>,
): Promise<Work<Entry, Report>> {
  let report = emptyReport();
  let current: Entry;
  const now = setup.flags.stats ? clock : (): number => 0;
  const answerer = await task.prepare(setup.flags, setup.view, (answer) => {
    addAnswer(report, setup, current, answer);
    writeReport(report);
  });

  function answerOrError(entry: Entry, { budget }: Attempt): Answer | string | undefined {
    if ('error' in entry) return entry.error;
    try {
      if (!isDeferred(entry)) return answerer(entry, budget);
      return answerer.ofCells?.(entry.cells, budget) ?? answerer(expanded(entry), budget);
    } catch (error) {
      if (error instanceof BudgetError) return OUT_OF_TIME;
      if (error instanceof PuzzleError) return error.message;
      throw error;
    }
  }

  function attempt(entry: Entry, terms: Attempt): 'done' | 'given-up' {
    current = entry;
    const start = now();
    const answer = answerOrError(entry, terms);
    const cost = { nodes: terms.budget.nodes, ms: now() - start };
    if (typeof answer === 'string') addError(report, setup, entry, answer);
    else if (answer?.exit === EXIT.outOfTime && terms.isTrial) return 'given-up';
    else if (answer) addAnswer(report, setup, entry, answer, cost);
    addCost(report.stats, cost);
    return 'done';
  }

  return (entries, pace) => {
    report = emptyReport();
    // What has been told cannot be taken back, so such work is never merely tried.
    const chunk = task.tells?.(setup.flags) ? entries.slice(0, 1) : entries;
    const outcome = workAtPace(chunk, pace, timeoutMsOf(setup.flags), attempt);
    const bytes = report.pieces.reduce(
      (sum, piece) => sum + (typeof piece === 'string' ? piece : piece.error).length,
      0,
    );
    return { ...outcome, result: report, bytes };
  };
}

/** A command's file exports this as `trade`, for worker threads to find. */
export function tradeOf<Flags extends AnswerFlags>(task: Task<Flags>): AnsweringTrade<Flags> {
  return { name: task.name, task, prepare: (setup) => prepareWork(task, setup) };
}

export async function answerEach<Flags extends AnswerFlags>(
  trade: AnsweringTrade<Flags>,
  inputs: readonly string[],
  flags: Flags,
  { alone, skips }: { alone?: LoneAnswerer; skips?(puzzle: Puzzle): boolean } = {},
): Promise<void> {
  const input = new Input(inputs, flags, { skips, defersLines: true });
  const { only, batches } = await input.start();
  const setup = { flags, view: { ...terminalView(!only), lang: flags.lang }, layout: trade.task.layout };
  const stats = noStats();
  const progress = new ProgressMeter('puzzles');
  const showProgress = (): void => {
    if (!only && !input.isTyped) progress.update(stats.puzzles, input.estimatedLength, { estimate: true });
  };
  const deliver = (report: Report): undefined => {
    writeReport(report);
    addStats(stats, report.stats);
    showProgress();
  };
  showProgress();
  if (only && alone && 'puzzle' in only) {
    const { answer, cost } = await alone(isDeferred(only) ? expanded(only) : only);
    const report = emptyReport();
    addAnswer(report, setup, only, answer, cost);
    addCost(report.stats, cost);
    deliver(report);
  } else {
    await runOnThreads(trade, { setup, source: batches, threads: only ? 1 : threadsOf(flags), deliver });
  }
  progress.stop();
  if (flags.stats) writeStats(stats);
}
