import type { Command } from '@commander-js/extra-typings';
import type { FormatName } from '../../formats/names.ts';
import type { Generated } from '../../generate/types.ts';
import { addWorkFlags, threadsOf } from '../answering/flags.ts';
import { frame, styled, terminalView } from '../answering/style.ts';
import { addGenerateFlags, type GenerateFlags, generateOptionsOf } from '../generating/flags.ts';
import { examples } from '../help.ts';
import { outputFormat, toOption } from '../output-format.ts';
import { writeStats } from '../stats.ts';
import { writeResults, writeWarning } from '../terminal.ts';

interface Flags extends GenerateFlags {
  to?: FormatName;
  json?: boolean;
}

async function generate(flags: Flags): Promise<void> {
  const { generateOnThreads } = await import('../generating/draws.ts');
  const { format, formatWarnings } = await import('../../solve/format.ts');
  const { count = 1 } = flags;
  const [name, view] = [outputFormat(flags), terminalView(count > 1)];
  let made = 0;
  function write({ puzzle, level }: Generated): void {
    const title = styled(view, 'faint', view.isBatch ? `# puzzle ${++made}, ${level}` : `# ${level}`);
    const text = name === 'text' ? `${title}\n${frame(view, puzzle)}` : format(puzzle, name);
    for (const warning of formatWarnings(puzzle, name)) writeWarning(warning.text);
    writeResults(view.isBatch && text.includes('\n') ? `${text}\n\n` : `${text}\n`);
  }
  const stats = await generateOnThreads(
    await generateOptionsOf(flags),
    { count, threads: threadsOf(flags) },
    write,
  );
  if (flags.stats) writeStats(stats);
}

export function addCommand(program: Command): void {
  const command = program
    .command('generate')
    .summary('make graded puzzles')
    .description('Make puzzles that have exactly one solution and the level that you ask for.');
  addGenerateFlags(command);
  addWorkFlags(command);
  command
    .option('--symbols <text>', 'how heights are shown, such as ABCDEF')
    .option('--json', 'write each puzzle as a line of JSON')
    .addOption(toOption().conflicts('json'))
    .addHelpText(
      'after',
      examples([
        ['generate --size 6 --level hard', 'One puzzle'],
        [
          'generate --size 5 --givens none --count 100 --seed 7 --json',
          'The same hundred every time, without given cells',
        ],
        ['generate --size 6 --parks 1 --diagonals', 'Rules combine'],
        ['generate --box 3x3 --clues none --cages', 'A Killer Sudoku'],
        ['generate --box 3x3 --clues none --to sudoku', 'A Sudoku on one line'],
      ]),
    )
    .action((flags: Flags) => generate(flags));
}
