// The puzzles that a command is given, as one stream of records.

import { type Message, PuzzleError } from '../../data/errors.ts';
import type { Puzzle } from '../../data/puzzle.ts';
import type { DeferredRecord } from '../../formats/deferred.ts';
import type { InputRecord, PuzzleRecord } from '../../formats/records.ts';
import { parseSymbols } from '../../formats/symbols.ts';
import { normalizePuzzle } from '../../model/validate.ts';
import type { OrderAdviser } from '../../solve/order-advice.ts';
import { writeWarning } from '../terminal.ts';
import type { InputFlags } from './flags.ts';
import { nameOfPath, type Origin, originsOf } from './origins.ts';
import { comesSoon } from './pause.ts';
import { withFlags } from './words.ts';

/** A record, with what tells the user which one it is. */
export type Entry = InputRecord & {
  /** From 1, among all the inputs. */
  position: number;
  prefix: Origin['prefix'];
};

export function isDeferred(entry: Entry): entry is Entry & DeferredRecord {
  return 'cells' in entry;
}

/** "puzzles.txt, line 3", only the name of a picture, or nothing for a puzzle that is an argument. */
export function placeOf({ prefix, line }: Pick<Entry, 'prefix' | 'line'>): string | undefined {
  if (line === 0) return prefix?.slice(0, -2) || nameOfPath('-');
  return prefix === undefined ? undefined : `${prefix}line ${line}`;
}

export function withPlace(entry: Pick<Entry, 'prefix' | 'line'>, message: string): string {
  const place = placeOf(entry);
  return place ? `${place}: ${message}` : message;
}

function collectionOrigin(numbers: readonly number[], symbols: string | undefined): Origin {
  return {
    prefix: undefined,
    size: numbers.length,
    async *read() {
      const { loadLibraryEntry } = await import('../../collection/load.ts');
      const records: InputRecord[] = [];
      for (const id of numbers) {
        const { puzzle } = await loadLibraryEntry(id);
        const shown = symbols ? normalizePuzzle({ ...puzzle, symbols: parseSymbols(symbols) }) : puzzle;
        records.push({ puzzle: Object.assign({ id }, shown), line: 1, format: 'json', warnings: [] });
      }
      yield [records, numbers.length];
    },
  };
}

interface InputTerms {
  skips?(puzzle: Puzzle): boolean;
  /** The entries may be `DeferredRecord`s. */
  defersLines?: boolean;
}

export class Input {
  private readonly origins: Origin[];
  private bytesRead = 0;
  private entriesRead = 0;
  private lastWarning: Message | undefined;
  private adviser: OrderAdviser | undefined;

  constructor(
    inputs: readonly string[],
    private readonly flags: InputFlags,
    private readonly terms: InputTerms = {},
  ) {
    const { number, format, order, symbols } = flags;
    this.origins = originsOf(
      inputs.length > 0 || number ? inputs : ['-'],
      { format, order, symbols },
      terms.defersLines,
    );
    if (number) this.origins.push(collectionOrigin(number, symbols));
  }

  /** A progress line would be in the way of a person who types. */
  get isTyped(): boolean {
    return this.origins.some((origin) => origin.isTyped);
  }

  /** From the share of the bytes that is read. Unknown on a pipe. */
  get estimatedLength(): number | undefined {
    const size = this.origins.reduce((sum, origin) => sum + (origin.size ?? Number.NaN), 0);
    return (this.entriesRead * size) / this.bytesRead || undefined;
  }

  /** No batch is empty. Each assumption that was made in reading is stated once. */
  async *batches(): AsyncGenerator<Entry[], void> {
    const { number, of } = this.flags.shard ?? { number: 1, of: 1 };
    let position = 0;
    for (const { prefix, read } of this.origins) {
      for await (const [records, bytes] of read()) {
        const entries = (records as Entry[]).filter((entry) => {
          entry.position = ++position;
          entry.prefix = prefix;
          return (position - number) % of === 0 && ('error' in entry || !this.terms.skips?.(entry.puzzle));
        });
        await this.advise(entries);
        this.bytesRead += bytes;
        this.entriesRead += entries.length;
        if (entries.length > 0) yield entries;
      }
    }
  }

  /** Errors and warnings advise the command's flags. */
  private async advise(entries: readonly Entry[]): Promise<void> {
    for (const entry of entries) {
      if ('error' in entry) {
        entry.error = withFlags(entry, entry.error);
        continue;
      }
      for (const warning of entry.codedWarnings ?? []) this.warn(warning, entry);
      if (!entry.order) continue;
      this.adviser ??= new (await import('../../solve/order-advice.ts')).OrderAdviser();
      const advice = this.adviser.advise(entry.puzzle, entry.order);
      if (advice) this.warn(advice, entry);
    }
  }

  private warn(warning: Message, entry: Entry): void {
    // A large file has the same warning for every line.
    if (warning !== this.lastWarning) writeWarning(withFlags(warning, warning.text), placeOf(entry));
    this.lastWarning = warning;
  }

  /** Reads far enough to tell a lone puzzle, which is `only`, from a batch. */
  async start(): Promise<{ only: Entry | undefined; batches: AsyncIterable<Entry[]> }> {
    const rest = this.batches();
    const first = (await rest.next()).value ?? [];
    const second = rest.next();
    const isLone = first.length === 1 && (await comesSoon(second)) && (await second).done;
    // A failure is thrown when its batch is asked for.
    second.catch(() => {});
    async function* batches(): AsyncGenerator<Entry[]> {
      yield first;
      yield (await second).value ?? [];
      yield* rest;
    }
    return { only: isLone ? first[0] : undefined, batches: batches() };
  }
}

/** For a command that needs all of its puzzles or none: the first bad record throws. */
export async function* readPuzzles(
  inputs: readonly string[],
  flags: InputFlags,
): AsyncGenerator<PuzzleRecord> {
  for await (const entries of new Input(inputs, flags).batches()) {
    for (const entry of entries) {
      if ('error' in entry) throw new PuzzleError(withPlace(entry, entry.error));
      yield entry;
    }
  }
}
