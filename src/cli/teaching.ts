// What `hint`, `explain` and `walkthrough` have in common.

import { type Command, Option } from '@commander-js/extra-typings';
import { parseCandidates, parseGrid } from '../formats/grid.ts';
import type { PuzzleRecord } from '../formats/records.ts';
import type { HintOptions } from '../model/step.ts';
import { inFlag } from './input/flag-files.ts';

export interface TeachingFlags {
  classic?: boolean;
  markdown?: boolean;
}

export function addTeachingFlags(command: Command<[string[]]>): Command<[string[]]> {
  command
    .option('--classic', 'use the classic rules 0 to 14 for as long as any applies')
    .addOption(new Option('--markdown', 'write Markdown').conflicts('json'));
  return command;
}

export interface PlayerFlags {
  entries?: string;
  candidates?: string;
}

export function addPlayerFlags(command: Command<[string[]]>): Command<[string[]]> {
  command
    .option('--entries <grid>', 'your answers so far: a file, - or text such as 14../..../4.../....')
    .option('--candidates <notes>', 'your notes: a file, - or text with rows such as "12 34 . 4"');
  return command;
}

export function playerOf(
  { puzzle, progress }: PuzzleRecord,
  { entries, candidates }: PlayerFlags,
): HintOptions {
  return {
    entries:
      entries === undefined ? progress?.entries : inFlag('--entries', () => parseGrid(entries, puzzle)),
    candidates:
      candidates === undefined
        ? undefined
        : inFlag('--candidates', () => parseCandidates(candidates, puzzle)),
  };
}
