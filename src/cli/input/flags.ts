import { type Command, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { parseNumberList } from '../../collection/number-list.ts';
import type { ReadOptions } from '../../formats/records.ts';

export interface Shard {
  /** From 1. */
  number: number;
  of: number;
}

export interface InputFlags extends ReadOptions {
  symbols?: string;
  number?: number[];
  shard?: Shard;
}

function readShard(text: string): Shard {
  const [number, of] = /^\d+\/\d+$/.test(text) ? text.split('/').map(Number) : [];
  if (number >= 1 && number <= of) return { number, of };
  throw new InvalidArgumentError('It must be I/N with I from 1 to N, such as 2/8.');
}

function readNumbers(text: string, earlier: number[] = []): number[] {
  return [...earlier, ...parseNumberList(text)];
}

/** Adds a command that reads puzzles. Its action gets the inputs, and then `InputFlags` among its flags. */
export function addReadingCommand(program: Command, name: string): Command<[string[]]> {
  const command = program
    .command(name)
    .argument('[input...]', "a file, a puzzle's text, or - for standard input (the default)");
  const options = [
    new Option('--number <list>', 'puzzles of the collection, such as 734 or 1-12,20').argParser(readNumbers),
    new Option('--format <name>', 'read only this format; "convert --help" lists them'),
    new Option('--order <order>', 'the order of flat clue lists: clockwise, tblr or trbl'),
    new Option('--symbols <text>', 'how heights are written, such as ABCD or 0-9A-F'),
    new Option('--shard <I/N>', 'take only every Nth puzzle, starting with the Ith').argParser(readShard),
  ];
  for (const option of options) command.addOption(option.helpGroup('Input:'));
  return command;
}
