import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { editingWords } from '../../language/areas/app/editing.ts';
import { local } from '../language.ts';
import type { Bench } from '../solver/state/bench.ts';
import { draftOf } from '../solver/state/contents.ts';
import { takeHandedOver } from './handover.ts';
import type { Scanned } from './mending.ts';
import { PictureReader } from './picture-input.tsx';

export function SolverPictures({ bench }: { bench: Bench }): JSX.Element {
  const take = ({ puzzle, entries }: Scanned, wantsHint: boolean): void => {
    bench.journal.replace(draftOf(puzzle, entries), local(editingWords).pictureTaken);
    if (wantsHint) bench.tool.value = 'hint';
  };
  useLayoutEffect(() => {
    const handed = takeHandedOver();
    if (handed) take(...handed);
  }, []);
  return <PictureReader onTake={take} />;
}
