import type { Command } from '@commander-js/extra-typings';
import { FORMAT_DESCRIPTIONS, type FormatName } from '../../formats/names.ts';
import { type AnswerFlags, addAnsweringCommand } from '../answering/flags.ts';
import { type AnsweringTrade, answerEach, tradeOf } from '../answering/run.ts';
import { EXIT } from '../exit.ts';
import { examples } from '../help.ts';
import { outputFormat, toOption } from '../output-format.ts';
import { writeWarning } from '../terminal.ts';

interface Flags extends AnswerFlags {
  to?: FormatName;
}

export const trade: AnsweringTrade<Flags> = tradeOf({
  name: 'convert',
  layout: 'bare',
  async prepare(flags) {
    const { format, formatWarnings } = await import('../../solve/format.ts');
    const name = outputFormat(flags);
    return ({ puzzle }, budget) => {
      const text = format(puzzle, name, { budget, lang: flags.lang });
      for (const warning of formatWarnings(puzzle, name, { budget })) writeWarning(warning.text);
      return { exit: EXIT.fine, data: name === 'json' ? puzzle : { text }, text: () => text };
    };
  },
});

function formatList(): string {
  const lines = Object.entries(FORMAT_DESCRIPTIONS).map(([name, words]) => `  ${name.padEnd(12)}${words}`);
  return `\nFormats:\n${lines.join('\n')}`;
}

export function addCommand(program: Command): void {
  addAnsweringCommand(program, 'convert')
    .summary('write puzzles in another format')
    .description('Write each puzzle in another format. A format that cannot hold all of a puzzle refuses it.')
    .addOption(toOption())
    .addHelpText('after', formatList)
    .addHelpText(
      'after',
      examples([
        ["convert '[3,1,2,2,3,1,4,2,2,1,3,2,2,1,2,2]' --to towers", 'From Codewars to a Towers game ID'],
        ['convert newspaper.txt --to puzzlink', 'A link to play it on puzz.link'],
        ['convert puzzle.json --to penpa', 'A Penpa+ link with title, author, rules and answer check'],
        ['convert puzzle.txt --to dimacs | cadical', 'Hand it to a SAT solver'],
      ]),
    )
    .action((inputs, flags: Flags) => answerEach(trade, inputs, flags));
}
