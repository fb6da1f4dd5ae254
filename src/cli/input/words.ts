// The reader's advice, in terms of the command's flags.
import type { Coded } from '../../data/errors.ts';
import { type Rewording, reworded } from '../../language/catalogue.ts';
import { type READING, readingWords } from '../../language/en/errors/reading.ts';

const flag =
  (name: string) =>
  (value?: string): string =>
    value ? `--${name} ${value}` : `--${name}`;

const WITH_FLAGS: Rewording<typeof READING> = readingWords({
  order: flag('order'),
  format: flag('format'),
  symbols: flag('symbols'),
});

/** `text` is the library's wording, which stands if it advises nothing. */
export function withFlags({ code = '', facts = {} }: Partial<Coded>, text: string): string {
  return reworded(WITH_FLAGS, { code, facts }) ?? text;
}
