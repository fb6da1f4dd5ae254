import { availableParallelism } from 'node:os';
import { type Command, Option } from '@commander-js/extra-typings';
import type { LanguageOptions } from '../../language/languages.ts';
import { positiveNumber, wholeNumber } from '../flag-values.ts';
import { addReadingCommand, type InputFlags } from '../input/flags.ts';
import { languageOption } from '../language-flag.ts';

export interface WorkFlags {
  jobs?: number;
  /** Seconds for each puzzle. */
  timeout?: number;
  stats?: boolean;
}

export interface AnswerFlags extends InputFlags, WorkFlags, LanguageOptions {
  json?: boolean;
}

const MOST_JOBS = 1024;

export function threadsOf({ jobs }: WorkFlags): number {
  return jobs ?? availableParallelism();
}

export function timeoutMsOf({ timeout }: WorkFlags): number | undefined {
  return timeout && timeout * 1000;
}

/** The options behind `WorkFlags`. */
export function addWorkFlags(command: Command<unknown[]> | Command<[string[]]> | Command): void {
  const options = [
    new Option('-j, --jobs <number>', 'threads to use (default: one for each core)').argParser(
      wholeNumber(1, MOST_JOBS),
    ),
    new Option('--timeout <seconds>', 'give up on a puzzle after this long').argParser(positiveNumber),
    new Option('--stats', 'report the search nodes and the time'),
  ];
  for (const option of options) command.addOption(option.helpGroup('Work:'));
}

/** Adds a command that answers for each puzzle. Its action gets the inputs, and then `AnswerFlags`. */
export function addAnsweringCommand(program: Command, name: string): Command<[string[]]> {
  const command = addReadingCommand(program, name);
  addWorkFlags(command);
  command.addOption(languageOption());
  command.option('--json', 'write one line of JSON for each puzzle');
  return command;
}
