import { listClues, listGivens } from '../data/puzzle.ts';
import { describingWords } from '../language/areas/describing.ts';
import { scanningWords } from '../language/areas/scanning.ts';
import { describeGenre } from '../model/describe.ts';
import type { PictureReading } from './types.ts';

export function summaryOf(
  { puzzle, entries }: Pick<PictureReading, 'puzzle' | 'entries'>,
  lang?: string,
): string {
  return scanningWords.in(lang).summary({
    kind: describingWords.in(lang).pictures.name(puzzle.size, describeGenre([puzzle], lang)),
    clues: listClues(puzzle).length,
    givens: listGivens(puzzle).length,
    answers: entries?.flat().filter(Boolean).length ?? 0,
  });
}
