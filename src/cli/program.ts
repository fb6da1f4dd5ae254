import { Command, CommanderError } from '@commander-js/extra-typings';
import { EXIT, raiseExitStatus, reportFailure } from './exit.ts';
import { examples } from './help.ts';

/** Set by the build. */
declare const PACKAGE_VERSION: string;

/** A command's file adds itself to the program. Only the file of the command that is asked for is loaded. */
const COMMANDS: Record<string, () => Promise<{ addCommand(program: Command): void }>> = {
  play: () => import('./commands/play.ts'),
};

function createProgram(): Command {
  return new Command('skyscrapers')
    .description('Solve, explain, generate, print and play Skyscrapers (Towers) and Sudoku puzzles.')
    .version(PACKAGE_VERSION)
    .addHelpText('after', examples([['play', 'Play in the browser']]))
    .exitOverride();
}

export async function runProgram(args: string[]): Promise<void> {
  try {
    const program = createProgram();
    const names = Object.hasOwn(COMMANDS, args[0]) ? [args[0]] : Object.keys(COMMANDS);
    for (const name of names) (await COMMANDS[name]()).addCommand(program);
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) reportFailure(error);
    else if (error.exitCode !== 0) raiseExitStatus(EXIT.badInput);
  }
}
