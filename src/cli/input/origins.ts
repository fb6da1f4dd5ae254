// Decides what each argument is: a file, standard input, or a puzzle's own text.

import { libraryPuzzle } from '../../collection/library.ts';
import { PuzzleError } from '../../data/errors.ts';
import { ByteDecoder } from '../../formats/input/decode.ts';
import { joinRush01Arguments } from '../../formats/known/clue-list.ts';
import { readRecords, routerFor } from '../../formats/reader.ts';
import type { InputRecord, ReadOptions } from '../../formats/records.ts';
import { quoted } from '../../language/en/names.ts';
import { type ByteSource, findSource } from '../../node/sources.ts';
import { pictureFormatOf } from '../../picture/signature.ts';
import { writeMessage } from '../terminal.ts';
import { comesSoon } from './pause.ts';

export interface Origin {
  /** What stands before a line number in a message; undefined where there is only one line. */
  prefix: string | undefined;
  /** Its length in bytes, if that is known. */
  size: number | undefined;
  isTyped?: boolean;
  /** Each batch comes with the number of bytes that it took. */
  read(): AsyncIterable<[InputRecord[], number]> | Iterable<[InputRecord[], number]>;
}

const PATH = /^(?!\w+:\/\/)[^\n{[]*\.[a-z]\w{0,5}$|^(?:\.{1,2}|~)?[/\\][a-z.]|^[a-z][\w-]+(?:[/\\][\w-]*)+$/i;

export function missingFile(path: string): PuzzleError {
  return new PuzzleError(`cannot read ${path}: there is no such file`);
}

/** The text of a file in any encoding, piece by piece, with the bytes that each took. */
export async function* readText(source: ByteSource): AsyncGenerator<[string, number]> {
  const decoder = new ByteDecoder();
  for await (const block of source.blocks()) yield [decoder.push(block), block.length];
  yield [decoder.end(), 0];
}

export function prefixOf(path: string): string {
  return path === '-' ? '' : `${path}, `;
}

export function nameOfPath(path: string): string {
  return path === '-' ? 'standard input' : path;
}

/** The first block of a source, and the source with that block still to come. */
async function peeked(source: ByteSource): Promise<[Uint8Array, ByteSource]> {
  const rest = source.blocks();
  const first = await rest.next();
  async function* blocks(): AsyncGenerator<Uint8Array> {
    if (!first.done) yield first.value;
    yield* rest;
  }
  return [first.value ?? new Uint8Array(), { ...source, blocks }];
}

function fileOrigin(path: string, source: ByteSource, options: ReadOptions, defersLines: boolean): Origin {
  const reader = Object.assign(routerFor(options, libraryPuzzle), { defersLines });
  return {
    prefix: prefixOf(path),
    size: source.size,
    isTyped: source.isTyped,
    async *read() {
      if (source.isTyped) writeMessage('Type or paste puzzles. Ctrl-D on an empty line ends the input.');
      const [start, whole] = await peeked(source);
      if (pictureFormatOf(start)) {
        const { pictureRecord } = await import('./pictures.ts');
        yield [[await pictureRecord(nameOfPath(path), whole, options.symbols)], source.size ?? 0];
        return;
      }
      const pieces = readText(whole);
      for (;;) {
        const reading = pieces.next();
        if (source.size === undefined && !(await comesSoon(reading))) yield [reader.pause(), 0];
        const { done, value } = await reading;
        if (done) break;
        yield [reader.push(value[0]), value[1]];
      }
      yield [reader.end(), 0];
    },
  };
}

function textOrigin(text: string, options: ReadOptions): Origin {
  const records = readRecords(text, options, libraryPuzzle);
  if ('error' in records[0] && records.length === 1) {
    if (PATH.test(text)) throw missingFile(text);
    if (/^\p{L}[\p{L}\d_-]*$/u.test(text))
      throw new PuzzleError(`${quoted(text)} is neither a file nor a puzzle`);
    if (/^[1-9]\d{0,3}$/.test(text)) {
      throw new PuzzleError(
        `${text} is neither a file nor a puzzle: for the collection's, use --number ${text}`,
      );
    }
  }
  return {
    prefix: text.trim().includes('\n') ? '' : undefined,
    size: text.length,
    read: () => [[records, text.length]],
  };
}

/** The shell cuts a list that is not quoted into its numbers, and Rush01 has two arguments for one puzzle. */
function rejoined(inputs: readonly string[]): readonly string[] {
  if (
    inputs.length >= 4 &&
    inputs.every((input) => /^(?:\[?\d{1,3}[,\]]?|[[\]])$/.test(input) && !findSource(input))
  ) {
    return [inputs.join(' ')];
  }
  const pair = inputs.length === 2 && joinRush01Arguments(inputs[0], inputs[1]);
  return pair ? [pair] : inputs;
}

/** Throws for a missing file at once, before any work is done. */
export function originsOf(
  inputs: readonly string[],
  options: ReadOptions,
  defersLines: boolean = false,
): Origin[] {
  return rejoined(inputs).map((input) => {
    const source = findSource(input);
    return source ? fileOrigin(input, source, options, defersLines) : textOrigin(input, options);
  });
}
