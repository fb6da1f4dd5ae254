// What `hint` and `explain` have in common.
import { type Command, Option } from '@commander-js/extra-typings';

export interface TeachingFlags {
  classic?: boolean;
  markdown?: boolean;
}

export function addTeachingFlags(command: Command<[string[]]>): Command<[string[]]> {
  command
    .option('--classic', 'use the classic rules 0 to 14 for as long as any applies')
    .addOption(new Option('--markdown', 'write Markdown').conflicts('json'));
  return command;
}
