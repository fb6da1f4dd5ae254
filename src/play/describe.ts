// A puzzle's variant and rules, in words for its player.
import { listClues, type Puzzle, tallestHeight } from '../model/puzzle.ts';

/** "6×6", "6×6 parks, sums", "9×9 Sudoku". */
export function kindOf(puzzle: Puzzle): string {
  const { size, box, parks, diagonals, sums, singleLine } = puzzle;
  const variants = [
    box && (listClues(puzzle).length > 0 ? 'Skyscraper Sudoku' : 'Sudoku'),
    parks && 'parks',
    diagonals && 'diagonals',
    sums && 'sums',
    singleLine && 'single line',
  ];
  return `${size}×${size} ${variants.filter(Boolean).join(', ')}`.trim();
}

export function rulesInBrief(puzzle: Puzzle): string {
  const { box, parks, diagonals, sums, singleLine, symbols } = puzzle;
  const each = symbols ? 'each symbol once' : `1 to ${tallestHeight(puzzle)} once each`;
  const houses = ['row', 'column', box && 'box', diagonals && 'marked diagonal'].filter(Boolean);
  const filling = singleLine
    ? `Fill the top row with ${each}, repeating nothing in a column.`
    : `Every ${houses.slice(0, -1).join(', ')} and ${houses.at(-1)} holds ${each}${parks ? `, and ${parks === 1 ? 'one park' : `${parks} parks`}` : ''}.`;
  if (listClues(puzzle).length === 0) return filling;
  return `${filling} A clue ${sums ? 'adds up the heights' : 'counts the buildings'} seen from its side: taller ones hide lower ones.`;
}
