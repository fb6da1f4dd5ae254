// `print` to an SVG file, or to a folder of them.
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { counted } from '../../language/en/names.ts';
import { assertWritable, fileError, writeFileAtomically } from '../../node/files.ts';
import type { Draft } from '../../print/examine.ts';
import type { Exercise } from '../../print/exercise.ts';
import { assertPuzzleCount, settingsOf } from '../../print/options.ts';
import { pictureFiles, pictureSvg } from '../../print/picture.ts';
import { writeMessage } from '../terminal.ts';
import { draftsFor, examineAll, type Inputs } from './drafts.ts';
import { usageError } from './errors.ts';
import type { PrintFlags } from './flags.ts';

function assertOne(count: number): void {
  if (count !== 1) throw usageError('print-svg-of-several', { count });
}

export async function printSvg(inputs: Inputs, flags: PrintFlags): Promise<void> {
  assertWritable(flags.out);
  const { count, size = [0], level = [0] } = flags;
  assertOne(count?.reduce((total, some) => total + some) ?? size.length * level.length);
  const drafts = await draftsFor(inputs, flags, undefined, ({ length }) => assertOne(length));
  const solved = () => examineAll(drafts, flags, () => false)[0];
  writeFileAtomically(flags.out, pictureSvg(drafts[0].puzzle, solved, flags));
  writeMessage(`wrote ${flags.out}`);
}

function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw fileError(`write ${path}`, error);
  }
}

/** Nothing is written unless every picture can be drawn. */
export async function printFolder(inputs: Inputs, flags: PrintFlags): Promise<void> {
  const { out, picture = 'puzzle' } = flags;
  const { firstNumber } = settingsOf({ firstNumber: flags.firstNumber });
  assertWritable(existsSync(out) ? join(out, 'picture.svg') : join(dirname(out), 'picture.svg'));
  const drafts = await draftsFor(inputs, flags, undefined, (some: readonly Draft[]) => {
    assertPuzzleCount(some.length, 0);
    // Drawing one checks the options.
    pictureSvg(some[0].puzzle, () => ({ puzzle: some[0].puzzle, status: 'unique' }), flags);
  });
  const exercises =
    picture === 'puzzle'
      ? drafts.map((draft): Exercise => ({ ...draft, status: 'unknown' }))
      : examineAll(drafts, flags, () => false);
  const files = pictureFiles(exercises, firstNumber, flags);
  makeFolder(out);
  for (const [name, svg] of files) writeFileAtomically(join(out, name), svg);
  const names = files.map(([name]) => name);
  const range = names.length > 1 ? `${names[0]} to ${names.at(-1)}` : names[0];
  writeMessage(`wrote ${counted(names.length, 'picture')} to ${out}: ${range}`);
}
