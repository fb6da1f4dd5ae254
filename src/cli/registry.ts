import type { Command } from '@commander-js/extra-typings';
import type { Trade } from './batch/threads.ts';

interface CommandFile {
  /** Adds the command to the program. */
  addCommand(program: Command): void;
  /** Its work, if threads can share it. */
  trade?: Trade<never, never, unknown>;
}

/** Only the file of the command that is asked for is loaded. */
export const COMMANDS: Record<string, () => Promise<CommandFile>> = {
  solve: () => import('./commands/solve.ts'),
  check: () => import('./commands/check.ts'),
  count: () => import('./commands/count.ts'),
  verify: () => import('./commands/verify.ts'),
  hint: () => import('./commands/hint.ts'),
  walkthrough: () => import('./commands/walkthrough.ts'),
  explain: () => import('./commands/explain.ts'),
  rate: () => import('./commands/rate.ts'),
  scan: () => import('./commands/scan.ts'),
  generate: () => import('./commands/generate.ts'),
  convert: () => import('./commands/convert.ts'),
  split: () => import('./commands/split.ts'),
  print: () => import('./commands/print.ts'),
  play: () => import('./commands/play.ts'),
};
