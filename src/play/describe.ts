// A puzzle's variant and rules, in words for its player.

import { hasClues, type Level, type Puzzle, tallestHeight } from '../data/puzzle.ts';
import { capitalized, counted, listInWords } from '../language/en/names.ts';

/** "6×6", "6×6 parks, sums", "9×9 Sudoku". */
export function kindOf(puzzle: Puzzle): string {
  const { size, box, parks, diagonals, sums, singleLine } = puzzle;
  const variants = [
    box && (hasClues(puzzle) ? 'Skyscraper Sudoku' : 'Sudoku'),
    parks && 'parks',
    diagonals && 'diagonals',
    sums && 'sums',
    singleLine && 'single line',
  ];
  return `${size}×${size} ${variants.filter(Boolean).join(', ')}`.trim();
}

export function levelName(level: Level): string {
  return capitalized(level);
}

export function rulesInBrief(puzzle: Puzzle): string {
  const { box, parks, diagonals, sums, singleLine, symbols } = puzzle;
  const heights = symbols ? 'each symbol once' : `1 to ${tallestHeight(puzzle)} once each`;
  const houses = ['row', 'column', ...(box ? ['box'] : []), ...(diagonals ? ['marked diagonal'] : [])];
  const filling = singleLine
    ? `Fill the top row with ${heights}, repeating nothing in a column.`
    : `Every ${listInWords(houses)} holds ${heights}${parks ? `, and ${counted(parks, 'park')}` : ''}.`;
  if (!hasClues(puzzle)) return filling;
  const reading = sums ? 'adds up the heights' : 'counts the buildings';
  return `${filling} A clue ${reading} seen from its side: taller ones hide lower ones.`;
}
