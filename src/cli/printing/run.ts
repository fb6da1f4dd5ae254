import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { counted } from '../../language/en/names.ts';
import { fileError, writeFileAtomically } from '../../node/files.ts';
import { builtInFonts } from '../../node/fonts.ts';
import type { Draft } from '../../print/examine.ts';
import type { Exercise } from '../../print/exercise.ts';
import { batchesOf, pageful, standInFor } from '../../print/new-puzzles.ts';
import { settingsOf } from '../../print/options.ts';
import { pictureSvg } from '../../print/picture.ts';
import { openFont } from '../../print/text/fonts.ts';
import { Typesetter } from '../../print/text/typesetter.ts';
import { type Assembly, assemble, assertPrintable } from '../../print/worksheet.ts';
import { timeoutMsOf } from '../answering/flags.ts';
import { EXIT, raiseExitStatus } from '../exit.ts';
import { generateOptionsOf } from '../generating/flags.ts';
import { withFilesRead } from '../input/flag-files.ts';
import { ProgressMeter } from '../progress-meter.ts';
import { writeMessage, writeWarning } from '../terminal.ts';
import { examineAll, generateDrafts, readDrafts } from './drafts.ts';
import { usageError } from './errors.ts';
import { layoutOptionsOf, type PrintFlags } from './flags.ts';

/** The inputs to read, or `undefined` to make new puzzles. */
type Inputs = readonly string[] | undefined;

const EXIT_FOR = {
  unique: EXIT.fine,
  multiple: EXIT.fine,
  unsolvable: EXIT.negative,
  unknown: EXIT.outOfTime,
};

function assertWritable(path: string): void {
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw { code: 'EISDIR' };
    accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw fileError(`write ${path}`, error);
  }
}

function readFont(path: string): Uint8Array {
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw fileError(`read ${path}`, error);
  }
  openFont(bytes, { file: path });
  return bytes;
}

/** Whatever cannot be printed is refused before the puzzles are made or solved. */
async function draftsFor(inputs: Inputs, flags: PrintFlags, assembly: Assembly): Promise<Draft[]> {
  if (inputs) {
    const drafts = await readDrafts(inputs, flags);
    assertPrintable(drafts, assembly);
    return drafts;
  }
  const { rising, pupils, perPage } = assembly.settings;
  const options = await generateOptionsOf(flags);
  const puzzle = standInFor(options);
  const count = flags.count ?? perPage ?? pageful(puzzle);
  const batches = batchesOf({ options, count, rising, pupils: pupils.length });
  assertPrintable(new Array<Draft>(Math.max(1, pupils.length)).fill({ puzzle }), assembly);
  return generateDrafts(batches, flags);
}

export async function printPdf(inputs: Inputs, typed: PrintFlags): Promise<void> {
  // Each page leaves much garbage, and on a large machine V8 would let it grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=20');
  assertWritable(typed.out);
  const read = await withFilesRead(inputs ?? [typed.out], { ...typed, rules: typed.rules || undefined }, [
    'rules',
    'pupils',
  ]);
  const flags = { ...read, rules: read.rules ?? typed.rules };
  const settings = settingsOf(layoutOptionsOf(flags));
  const type = new Typesetter({ ...builtInFonts(), extra: flags.font?.map(readFont) });
  const assembly: Assembly = { settings, type, timeoutMs: timeoutMsOf(flags) };
  const exercises = examineAll(
    await draftsFor(inputs, flags, assembly),
    flags,
    settings.levels || settings.rising,
  );

  const working = new ProgressMeter('puzzles worked out');
  const worksheet = assemble(exercises, {
    ...assembly,
    onWorked: (done, total) => working.update(done, total),
  });
  working.stop();
  // Compressed pages are small. Holding them until the end leaves no half-written file after Ctrl-C.
  const [chunks, drawing]: [Uint8Array[], ProgressMeter] = [[], new ProgressMeter('pages')];
  for await (const chunk of worksheet.pdf((done, total) => drawing.update(done, total))) chunks.push(chunk);
  drawing.stop();
  writeFileAtomically(flags.out, Buffer.concat(chunks));

  for (const warning of worksheet.warnings) writeWarning(warning);
  for (const { status } of exercises) raiseExitStatus(EXIT_FOR[status]);
  writeMessage(
    `wrote ${flags.out}: ${counted(exercises.length, 'puzzle')} on ${counted(worksheet.pageCount, 'page')}`,
  );
}

export async function printSvg(inputs: Inputs, flags: PrintFlags): Promise<void> {
  assertWritable(flags.out);
  const assertOne = (count: number): void => {
    if (count !== 1) throw usageError('print-svg-of-several', { count });
  };
  assertOne(flags.count ?? 1);
  const drafts = inputs
    ? await readDrafts(inputs, flags)
    : await generateDrafts([{ options: await generateOptionsOf(flags), count: 1 }], flags);
  assertOne(drafts.length);
  const solved = (): Exercise => examineAll(drafts, flags, false)[0];
  writeFileAtomically(flags.out, pictureSvg(drafts[0].puzzle, solved, flags));
  writeMessage(`wrote ${flags.out}`);
}
