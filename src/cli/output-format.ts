// `--to`, for the commands that write puzzles.
import { Option } from '@commander-js/extra-typings';
import { type FormatName, formatNamed } from '../formats/names.ts';

export function toOption(): Option<'--to <format>', undefined, undefined, FormatName> {
  return new Option('--to <format>', 'the format to write, such as json or towers (default: text)').argParser(
    formatNamed,
  );
}

export function outputFormat({ to, json }: { to?: FormatName; json?: boolean }): FormatName {
  return to ?? (json ? 'json' : 'text');
}
