import type { Cell } from '../../../data/puzzle.ts';
import { cellName, listInWords, quoted } from '../names.ts';

/** What can be wrong with a player's notes, and with the options that come with them. */
export const NOTES_ERRORS = {
  'candidates-not-rows': ({ size }: { size: number }) => `candidates must be a list of ${size} rows`,
  'candidates-row': ({ row, size }: { row: number; size: number }) =>
    `row ${row + 1} of candidates must be a list of ${size} cells`,
  'candidates-cell': ({ cell, found }: { cell: Cell; found: unknown }) =>
    `${cellName(cell)} of candidates is ${quoted(found)}, but must be a list of heights`,
  'candidates-value': ({ cell, found, values }: { cell: Cell; found: unknown; values: number[] }) =>
    `${cellName(cell)} of candidates has ${quoted(found)}, but only ${listInWords(values.map(String))} can stand there`,
  'walkthrough-option': ({ name, found, choices }: { name: string; found: unknown; choices: string[] }) =>
    `${name} is ${quoted(found)}, but must be ${listInWords(choices, 'or')}`,
};
