import { listClues, listGivens } from '../data/puzzle.ts';
import { pictureName } from '../language/en/pictures.ts';
import { scanSummary } from '../language/en/scanning.ts';
import { describeGenre } from '../model/describe.ts';
import type { PictureReading } from './types.ts';

export function summaryOf({ puzzle, entries }: Pick<PictureReading, 'puzzle' | 'entries'>): string {
  return scanSummary({
    kind: pictureName(puzzle.size, describeGenre([puzzle])),
    clues: listClues(puzzle).length,
    givens: listGivens(puzzle).length,
    answers: entries?.flat().filter(Boolean).length ?? 0,
  });
}
