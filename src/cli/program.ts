import { Command, CommanderError } from '@commander-js/extra-typings';
import { EXIT, raiseExitStatus, reportFailure } from './exit.ts';
import { examples } from './help.ts';
import { COMMANDS } from './registry.ts';
import { warnOfRepeatedFlags } from './repeated-flags.ts';
import { writeMessage, writeResults } from './terminal.ts';

/** Set by the build. */
declare const PACKAGE_VERSION: string;

/** These are often over in a moment, and leave nothing running. */
const QUICK_COMMANDS = ['solve', 'check'];

const EXIT_HELP = `
Exit status: 0 fine, 1 a negative answer, 2 bad input or usage, 3 out of time.`;

function createProgram(): Command {
  return new Command('skyscrapers')
    .description('Solve, explain, generate, print and play Skyscrapers (Towers) and Sudoku puzzles.')
    .version(PACKAGE_VERSION)
    .addHelpText(
      'after',
      examples([
        ["solve '[3,1,2,2,3,1,4,2,2,1,3,2,2,1,2,2]'", 'Solve a puzzle, in whatever format you have it'],
        ['hint puzzle.txt --entries mine.txt', 'Get the next step and its reason'],
        ['generate --size 6 --level hard', 'Make a puzzle'],
        ['print --size 5 --count 24 --out class.pdf', 'Make worksheets'],
        ['play', 'Play in the browser'],
        ['solve --help', 'See the flags of a command'],
      ]),
    )
    .addHelpText('after', EXIT_HELP)
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .exitOverride()
    .configureOutput({
      writeOut: writeResults,
      // An error is one line, even with a suggestion after it.
      outputError: (text) => writeMessage(text.trim().replaceAll('\n', ' ')),
    });
}

export async function runProgram(args: string[]): Promise<void> {
  try {
    const program = createProgram();
    const names = Object.hasOwn(COMMANDS, args[0]) ? [args[0]] : Object.keys(COMMANDS);
    for (const name of names) (await COMMANDS[name]()).addCommand(program);
    for (const command of program.commands) warnOfRepeatedFlags(command as Command);
    await program.parseAsync(args, { from: 'user' });
    // Left to itself, Node first collects the garbage. Only on Windows may a terminal's output still be on its way.
    if (QUICK_COMMANDS.includes(args[0]) && process.platform !== 'win32') process.exit();
  } catch (error) {
    if (!(error instanceof CommanderError)) reportFailure(error);
    else if (error.exitCode !== 0) raiseExitStatus(EXIT.badInput);
  }
}
