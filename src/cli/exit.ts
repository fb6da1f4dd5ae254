// How the command ends. It listens for no signal, so Ctrl-C ends it at once even inside a long search.
import { BudgetError, PuzzleError } from '../data/errors.ts';
import { stderr, writeMessage } from './terminal.ts';

export const EXIT = { fine: 0, negative: 1, badInput: 2, outOfTime: 3, fault: 70 } as const;

/** In a batch the highest status applies. */
export function raiseExitStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

export function reportFailure(error: unknown): void {
  if (error instanceof PuzzleError || error instanceof BudgetError) {
    writeMessage(`error: ${error.message}`);
    raiseExitStatus(error instanceof PuzzleError ? EXIT.badInput : EXIT.outOfTime);
  } else {
    const details = error instanceof Error ? error.stack : String(error);
    writeMessage('This is a fault in skyscrapers, not in your input:');
    stderr.write(`${details}\n`);
    raiseExitStatus(EXIT.fault);
  }
}
