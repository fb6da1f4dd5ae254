// A picture as the input of a command. This file, and the reader with it, is loaded only when there is one.

import { PuzzleError } from '../../data/errors.ts';
import { drawFrame } from '../../formats/draw-frame.ts';
import { errorRecord, type InputRecord } from '../../formats/records.ts';
import { parseSymbols } from '../../formats/symbols.ts';
import { scanningWords } from '../../language/areas/scanning.ts';
import { normalizePuzzle } from '../../model/validate.ts';
import { decodePicture } from '../../node/pictures.ts';
import { pictureError } from '../../picture/errors.ts';
import { checkFileSize } from '../../picture/file.ts';
import { readPicture } from '../../picture/read.ts';
import { summaryOf } from '../../picture/summary.ts';
import type { PictureOptions, PictureReading, PictureResult } from '../../picture/types.ts';
import { overGivens } from '../answering/style.ts';
import { writeMessage } from '../terminal.ts';

interface PictureFile {
  size: number | undefined;
  blocks(): AsyncIterable<Uint8Array>;
}

export async function scanFile(file: PictureFile, options?: PictureOptions): Promise<PictureResult> {
  checkFileSize(file.size ?? 0);
  const blocks: Uint8Array[] = [];
  let length = 0;
  for await (const block of file.blocks()) {
    length += block.length;
    checkFileSize(length);
    blocks.push(block);
  }
  return readPicture(await decodePicture(Buffer.concat(blocks)), options);
}

/** What a person should know before trusting the reading. */
export function cautionsAbout({ verdict, doubtful }: PictureReading, lang?: string): string[] {
  const { verdicts, placesToCheck } = scanningWords.in(lang);
  return [
    ...(verdict === 'unique' ? [] : [verdicts[verdict]]),
    ...(doubtful.length > 0 ? [placesToCheck(doubtful)] : []),
  ];
}

/** Shows on standard error what was read. A picture has no lines, so its record is on line 0. */
export async function pictureRecord(
  name: string,
  file: PictureFile,
  symbols?: string | readonly string[],
): Promise<InputRecord> {
  try {
    const reading = await scanFile(file);
    if (reading.status === 'not-found') throw pictureError('grid-not-found');
    const { puzzle, entries } = reading;
    writeMessage(`${name}: ${summaryOf(reading)}`);
    const board = drawFrame(puzzle, entries && overGivens(puzzle, entries), { header: false });
    for (const line of board.split('\n')) writeMessage(line);
    for (const caution of cautionsAbout(reading)) writeMessage(`warning: ${name}: ${caution}`);
    const progress = entries && { entries, notes: entries.map((row) => row.map(() => [])) };
    const shown = symbols ? normalizePuzzle({ ...puzzle, symbols: parseSymbols(symbols) }) : puzzle;
    return { puzzle: shown, line: 0, format: 'json', warnings: [], progress };
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return errorRecord(error, 0);
  }
}
