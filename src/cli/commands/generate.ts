import type { Command } from '@commander-js/extra-typings';
import { PuzzleError } from '../../data/errors.ts';
import type { FormatName } from '../../formats/names.ts';
import type { LanguageOptions } from '../../language/languages.ts';
import { addWorkFlags, threadsOf } from '../answering/flags.ts';
import { frame, styled, terminalView } from '../answering/style.ts';
import type { Made } from '../generating/draws.ts';
import { addGenerateFlags, type GenerateFlags, generateOptionsOf } from '../generating/flags.ts';
import { examples } from '../help.ts';
import { languageOption } from '../language-flag.ts';
import { outputFormat, toOption } from '../output-format.ts';
import { writeStats } from '../stats.ts';
import { writeResults, writeWarning } from '../terminal.ts';

interface Flags extends GenerateFlags, LanguageOptions {
  withAnswers?: boolean;
  to?: FormatName;
  json?: boolean;
}

async function generate(flags: Flags): Promise<void> {
  const { generateOnThreads } = await import('../generating/draws.ts');
  const { format, formatWarnings } = await import('../../solve/format.ts');
  const { count = 1, withAnswers, lang, to = 'json' } = flags;
  if (withAnswers && to !== 'json')
    throw new PuzzleError(`--with-answers writes JSON, so it cannot go with --to ${to}`);
  const [name, view] = [outputFormat(flags), terminalView(count > 1)];
  let made = 0;
  function write({ puzzle, level }: Made): void {
    const title = styled(view, 'faint', view.isBatch ? `# puzzle ${++made}, ${level}` : `# ${level}`);
    const text = name === 'text' ? `${title}\n${frame(view, puzzle)}` : format(puzzle, name);
    for (const warning of formatWarnings(puzzle, name)) writeWarning(warning.text);
    writeResults(view.isBatch && text.includes('\n') ? `${text}\n\n` : `${text}\n`);
  }
  function writeWithAnswers({ puzzle, solution, level, walkthrough }: Made): void {
    writeResults(`${JSON.stringify({ ...puzzle, solution, level, walkthrough })}\n`);
  }
  const stats = await generateOnThreads(
    { ...(await generateOptionsOf(flags)), ...(withAnswers && { walkthrough: { lang } }) },
    { count, threads: threadsOf(flags) },
    withAnswers ? writeWithAnswers : write,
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
    .option('--with-answers', 'write JSON with the solution, level and walkthrough too')
    .addOption(languageOption())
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
        ['generate --template draft.txt --level hard', 'Complete a draft, keeping its clues and givens'],
        ['generate --places pattern.txt --clue-values 2-4', 'These clues, at the places drawn with x'],
        ['generate --box 3x3 --clues none --cages', 'A Killer Sudoku'],
        ['generate --box 3x3 --clues none --to sudoku', 'A Sudoku on one line'],
      ]),
    )
    .action((flags: Flags) => generate(flags));
}
