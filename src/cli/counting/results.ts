// Reads back what `count --json` wrote for the parts of a split puzzle.

import { PuzzleError } from '../../data/errors.ts';
import { MAX_RECORD_LENGTH, tooLong } from '../../formats/limits.ts';
import { findSource } from '../../node/sources.ts';
import { isSplitLabel, PartSum } from '../../solve/parts/sum.ts';
import { withPlace } from '../input/input.ts';
import { missingFile, prefixOf, readText } from '../input/origins.ts';

interface ResultLine {
  prefix: string;
  line: number;
  /** Undefined if the line is not JSON, as when its job was killed while writing it. */
  value: unknown;
}

const BLANK_OR_COMMENT = /^\s*(?:$|#|\/\/|```)/;

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text.trim().replace(/,$/, ''));
  } catch {
    return undefined;
  }
}

async function* resultLines(path: string): AsyncGenerator<ResultLine> {
  const source = findSource(path);
  if (!source && !path.startsWith('{')) throw missingFile(path);
  const prefix = source ? prefixOf(path) : '';
  let [rest, line] = ['', 0];
  for await (const [piece] of source ? readText(source) : [[path]]) {
    const texts = (rest + piece).split(/\n|\r(?=[^\n])/);
    rest = texts.pop() ?? '';
    for (const text of texts) {
      line++;
      if (!BLANK_OR_COMMENT.test(text)) yield { prefix, line, value: jsonIn(text) };
    }
    if (rest.length > MAX_RECORD_LENGTH)
      throw new PuzzleError(withPlace({ prefix, line: line + 1 }, tooLong().message));
  }
  if (!BLANK_OR_COMMENT.test(rest)) yield { prefix, line: line + 1, value: jsonIn(rest) };
}

export async function sumResults(paths: readonly string[]): Promise<bigint> {
  const sum = new PartSum();
  for (const path of paths.length > 0 ? paths : ['-']) {
    for await (const result of resultLines(path)) {
      try {
        if (result.value === undefined)
          throw new PuzzleError(
            'this is not a whole line of "count --json"; if it was cut off, delete it and count its part again',
          );
        sum.add(result.value);
      } catch (error) {
        throw error instanceof PuzzleError ? new PuzzleError(withPlace(result, error.message)) : error;
      }
    }
  }
  return sum.total();
}

function keyOf(record: unknown): string | undefined {
  const { split } = Object(record);
  return isSplitLabel(split) ? `${split.of} ${split.index} ${split.total}` : undefined;
}

/** Tells whether a puzzle is a part whose finished count is in one of these files. */
export async function readFinished(paths: readonly string[]): Promise<(puzzle: unknown) => boolean> {
  const finished = new Set<string | undefined>();
  for (const path of paths) {
    for await (const { value } of resultLines(path))
      if (Object(value).complete === true) finished.add(keyOf(value));
  }
  finished.delete(undefined);
  return (puzzle) => finished.has(keyOf(puzzle));
}
