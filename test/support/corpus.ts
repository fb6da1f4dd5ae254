import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Grid, Puzzle } from '../../src/data/puzzle.ts';

export interface CorpusRecord extends Puzzle {
  solution?: Grid;
  count?: string;
  text?: string;
  grade?: string;
  rating?: number;
  difficulty?: number;
}

/** Puzzles with known answers. They belong to their authors, so they live outside the repository. */
export const corpusFolder: string =
  process.env.SKYSCRAPERS_CORPUS ?? fileURLToPath(new URL('../../../shared/corpus', import.meta.url));

export function readCorpus<Row = CorpusRecord>(name: string): Row[] {
  const lines = readFileSync(join(corpusFolder, `${name}.jsonl`), 'utf8').split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}
