// `print` to a PDF.
import { setFlagsFromString } from 'node:v8';
import { counted } from '../../language/en/names.ts';
import { assertWritable, writeFileAtomically } from '../../node/files.ts';
import { builtInFonts } from '../../node/fonts.ts';
import { needsLevels, settingsOf } from '../../print/options.ts';
import { openFont } from '../../print/text/fonts.ts';
import { Typesetter } from '../../print/text/typesetter.ts';
import { type Assembly, assemble, assertPrintable } from '../../print/worksheet.ts';
import { timeoutMsOf } from '../answering/flags.ts';
import { EXIT, raiseExitStatus } from '../exit.ts';
import { withFilesRead } from '../input/flag-files.ts';
import { ProgressMeter } from '../progress-meter.ts';
import { writeMessage, writeWarning } from '../terminal.ts';
import { draftsFor, examineAll, type Inputs, readBytes } from './drafts.ts';
import { layoutOptionsOf, type PrintFlags } from './flags.ts';

const EXIT_FOR = {
  unique: EXIT.fine,
  multiple: EXIT.fine,
  unsolvable: EXIT.negative,
  unknown: EXIT.outOfTime,
};

function readFont(path: string): Uint8Array {
  const bytes = readBytes(path);
  openFont(bytes, { file: path });
  return bytes;
}

export async function printPdf(inputs: Inputs, typed: PrintFlags): Promise<void> {
  // Each page leaves much garbage, and on a large machine V8 would let it grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=20');
  assertWritable(typed.out);
  const read = await withFilesRead(inputs ?? [typed.out], { ...typed, rules: typed.rules || undefined }, [
    'rules',
    'pupils',
    'imprint',
  ]);
  const flags = { ...read, rules: read.rules ?? typed.rules };
  const settings = settingsOf(layoutOptionsOf(flags));
  const type = new Typesetter({ ...builtInFonts(), extra: flags.font?.map(readFont) });
  const assembly: Assembly = { settings, type, timeoutMs: timeoutMsOf(flags) };
  const drafts = await draftsFor(inputs, flags, settings, (some) => assertPrintable(some, assembly));
  // New puzzles come with their level, and only sorting needs their score.
  const exercises = examineAll(
    drafts,
    flags,
    ({ level }) => settings.rising || (needsLevels(settings) && !level),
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
