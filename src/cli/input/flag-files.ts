// Flags whose value is a file, standard input or the text itself.

import { PuzzleError } from '../../data/errors.ts';
import { MAX_RECORD_LENGTH, tooLong } from '../../formats/limits.ts';
import { inLine } from '../../language/en/errors/reading.ts';
import { findSource } from '../../node/sources.ts';
import type { InputFlags } from './flags.ts';
import { missingFile, readText } from './origins.ts';
import { withFlags } from './words.ts';

const FILE_NAME = /^(?!\w+:\/\/).*\.(?:txt|jsonl?|csv|tsv|sav|sdk|md)$/i;

async function readFileOrText(value: string): Promise<string> {
  const source = findSource(value);
  if (!source && FILE_NAME.test(value)) throw missingFile(value);
  if (!source) return value;
  let text = '';
  for await (const [piece] of readText(source)) {
    text += piece;
    if (text.length > MAX_RECORD_LENGTH) throw new PuzzleError(`${value}: ${tooLong().message}`);
  }
  return text;
}

/** The flags, with the text in place of the file's name for each of `names`. */
export async function withFlagFilesRead<Name extends string, Flags extends { [_ in Name]?: string }>(
  flags: Flags,
  names: readonly Name[],
  puzzleIsPiped: boolean = false,
): Promise<Flags> {
  const readers = [
    ...(puzzleIsPiped ? ['the puzzle'] : []),
    ...names.filter((name) => flags[name] === '-').map((name) => `--${name}`),
  ];
  if (readers.length > 1)
    throw new PuzzleError(`${readers[0]} and ${readers[1]} cannot both come from standard input`);
  const texts: { [_ in Name]?: string } = {};
  for (const name of names) {
    const value = flags[name];
    if (value !== undefined) texts[name] = await readFileOrText(value);
  }
  return { ...flags, ...texts };
}

/** The same, for a command that also reads puzzles. */
export function withFilesRead<Name extends string, Flags extends InputFlags & { [_ in Name]?: string }>(
  inputs: readonly string[],
  flags: Flags,
  names: readonly Name[],
): Promise<Flags> {
  return withFlagFilesRead(flags, names, inputs.includes('-') || (inputs.length === 0 && !flags.number));
}

/** Names the flag in an error about its value. */
export function inFlag<T>(flag: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const advised = withFlags(error, '');
    const { line } = error.facts as { line?: number };
    throw new PuzzleError(
      `${flag}: ${advised && line ? inLine(line, advised) : advised || error.message}`,
      error,
    );
  }
}
