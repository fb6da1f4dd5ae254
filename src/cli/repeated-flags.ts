import type { Command, Option } from '@commander-js/extra-typings';
import { quoted } from '../language/en/names.ts';
import { writeWarning } from './terminal.ts';

/** Whether a flag's value is just what this text alone gives, with no trace of an earlier one. */
function holdsOnly(value: unknown, { parseArg }: Option, text: string): boolean {
  const asText = (some: unknown): string =>
    JSON.stringify(some, (_, part) => (typeof part === 'bigint' ? String(part) : part));
  return asText(value) === asText(parseArg ? parseArg(text, undefined) : text);
}

/** Some flags gather their values. Of any other the last counts, which scripts may rely on, so it is no error. */
export function warnOfRepeatedFlags(command: Command): void {
  for (const option of command.options.filter(({ required }) => required)) {
    let earlier: string | undefined;
    command.on(`option:${option.name()}`, (text: string) => {
      const value = command.getOptionValue(option.attributeName());
      if (earlier !== undefined && earlier !== text && holdsOnly(value, option as Option, text)) {
        writeWarning(`${option.long} is given more than once: ${quoted(text)} replaces ${quoted(earlier)}`);
      }
      earlier = text;
    });
  }
}
