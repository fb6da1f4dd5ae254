import { type CorpusRecord, readCorpus } from '../test/support/corpus.ts';

/** The first `length` puzzles of a set, going round it as often as that takes. */
export function repeated(name: string, length: number): CorpusRecord[] {
  const records = readCorpus(name);
  return Array.from({ length }, (_, at) => records[at % records.length]);
}

export function lineOf({ givens = [] }: CorpusRecord): string {
  return givens.flat().join('').replaceAll('0', '.');
}
