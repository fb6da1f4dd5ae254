// Text on its way to the board: pasted, dropped, or carried by the address.

import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Puzzle } from '../../data/puzzle.ts';
import { decodeBytes } from '../../formats/input/decode.ts';
import type { ReadOptions } from '../../formats/records.ts';
import { solverWords } from '../../language/areas/app/solver.ts';
import type { ParseResult } from '../../solve/parse.ts';
import { isSame } from '../journal/journal.ts';
import { local } from '../language.ts';
import { isPicture, openPicture } from '../picture/picture-input.tsx';
import { gameLink } from '../shell/address.ts';
import { readText, removeStored, writeText } from '../storage.ts';
import { plainDigits } from '../ui/digits.ts';
import { useWork, type Work } from '../worker/use-work.ts';
import type { Bench } from './state/bench.ts';
import { contentsOf, draftOf } from './state/contents.ts';
import { hasOwnWork } from './state/draft.ts';

/** Readings of one text with other switches share this object, and replace each other as one step for Undo. */
export interface Origin {
  name: 'pasted' | 'typed' | 'linked' | 'opened';
}

export interface Source extends ReadOptions {
  text: string;
  symbols?: string;
  /** Which of the text's puzzles is wanted, from 0. */
  index?: number;
  /** It came whole, or the user has asked for it. Text that is being typed is read, but waits. */
  origin?: Origin;
  /** Why a file could not be opened. */
  fault?: string;
}

export interface Import extends Work<ParseResult> {
  source: Source;
  setSource: (source: Source) => void;
  openFile: (file: File) => Promise<void>;
}

const LARGEST_FILE = 1_000_000;
/** Text that was typed into the box but is not on the board yet, as it is. */
const TYPED_KEY = 'solver-text';

async function sourceOf(file: File): Promise<Source> {
  const { tooLarge, unreadable } = local(solverWords).pasting;
  if (file.size > LARGEST_FILE) return { text: '', fault: tooLarge(file.name, LARGEST_FILE / 1e6) };
  try {
    return { text: decodeBytes(new Uint8Array(await file.arrayBuffer())), origin: { name: 'opened' } };
  } catch {
    return { text: '', fault: unreadable(file.name) };
  }
}

/** Takes the puzzle out of `#/solver?puzzle=…`, so that a reload keeps later edits. */
function takeFromAddress(): string | undefined {
  const [path, ...query] = location.hash.split('?');
  const text = path.startsWith('#/solver') && new URLSearchParams(query.join('?')).get('puzzle');
  if (!text) return undefined;
  history.replaceState(history.state, '', path);
  const digits = plainDigits(text);
  return /^\s*\d{1,4}\s*$/.test(digits) ? gameLink(Number(digits)) : text;
}

/** The same for two puzzles that differ only in their labels of regions, or their order of cages. */
function tidied(puzzle: Puzzle): Puzzle {
  return contentsOf(draftOf(puzzle)).puzzle;
}

export function useImport(bench: Bench): Import {
  const [source, setSource] = useState<Source>(() => ({ text: readText(TYPED_KEY) ?? '' }));
  const { text, format, order, symbols, index = 0, origin } = source;
  const options = { format, order, symbols: symbols || undefined };
  const work = useWork(text.trim() !== '' && { text, options }, (api) => api.parse(text, options));
  useEffect(() => {
    if (origin?.name === 'typed' || (!origin && text === '')) removeStored(TYPED_KEY);
    else if (!origin) writeText(TYPED_KEY, text);
  }, [source]);
  const { result } = work;
  const toolBefore = useMemo(() => bench.tool.peek(), [source]);
  useEffect(() => {
    if (!result || !origin) return;
    const tool = bench.tool.value;
    const { entries, notes } = result.progress?.[index] ?? {};
    const draft = draftOf(result.puzzles[index], entries, notes);
    const { puzzle, faults } = bench.contents.value;
    // The puzzle that is on the board already keeps its answers.
    if (faults.length === 0 && !hasOwnWork(draft) && isSame(tidied(result.puzzles[index]), tidied(puzzle)))
      return;
    bench.journal.replace(draft, local(solverWords).pasting.replaced[origin.name], origin);
    // A tool that was opened while the text was being read is meant for the new puzzle.
    if (tool !== toolBefore) bench.tool.value = tool;
  }, [result, source]);

  const openFile = async (file: File): Promise<void> =>
    isPicture(file) ? openPicture(file) : setSource(await sourceOf(file));
  useEffect(() => {
    const life = new AbortController();
    const { signal } = life;
    const followAddress = (): void => {
      const linked = takeFromAddress();
      if (linked) setSource({ text: linked, origin: { name: 'linked' } });
    };
    // What is pasted or dropped anywhere on the page goes into the one box.
    const receive = (event: Event, data: DataTransfer | null): void => {
      const [file] = data?.files ?? [];
      const given = data?.getData('text/plain');
      if (
        document.querySelector('dialog[open]') ||
        (!file &&
          (event.target as Element).closest(
            'textarea, input:not([type=radio], [type=checkbox], [type=range])',
          ))
      )
        return;
      event.preventDefault();
      if (given && !(file && event.type === 'drop')) setSource({ text: given, origin: { name: 'pasted' } });
      else if (file) void openFile(file);
    };
    addEventListener('hashchange', followAddress, { signal });
    document.addEventListener('paste', (event) => receive(event, event.clipboardData), { signal });
    document.addEventListener('drop', (event) => receive(event, event.dataTransfer), { signal });
    document.addEventListener('dragover', (event) => event.preventDefault(), { signal });
    followAddress();
    return () => life.abort();
  }, []);
  return { ...work, source, setSource, openFile };
}
