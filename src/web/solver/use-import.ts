// Text on its way to the board: pasted, dropped, or carried by the address.
import { useEffect, useMemo, useState } from 'preact/hooks';
import { loadLibraryEntry } from '../../collection/load.ts';
import { decodeBytes } from '../../formats/input/decode.ts';
import type { ReadOptions } from '../../formats/records.ts';
import type { ParseResult } from '../../solve/parse.ts';
import { useWork, type Work } from '../worker/use-work.ts';
import type { Bench } from './state/bench.ts';
import { draftOf } from './state/draft.ts';

export interface Source extends ReadOptions {
  text: string;
  symbols?: string;
  /** Which of the text's puzzles is wanted, from 0. */
  index?: number;
  /** Why a file could not be opened. */
  fault?: string;
}

export interface Import extends Work<ParseResult> {
  source: Source;
  setSource: (source: Source) => void;
  openFile: (file: File) => Promise<void>;
}

const LARGEST_FILE = 1_000_000;

async function sourceOf(file: File): Promise<Source> {
  if (file.size > LARGEST_FILE)
    return { text: '', fault: `“${file.name}” is larger than the limit of 1 MB.` };
  try {
    return { text: decodeBytes(new Uint8Array(await file.arrayBuffer())) };
  } catch {
    return { text: '', fault: `“${file.name}” could not be read as a file.` };
  }
}

/** Takes the puzzle out of `#/solver?puzzle=…`, so that a reload keeps later edits. */
function takeFromAddress(): string | undefined {
  const [path, ...query] = location.hash.split('?');
  const text = path.startsWith('#/solver') && new URLSearchParams(query.join('?')).get('puzzle');
  if (!text) return undefined;
  history.replaceState(history.state, '', path);
  return text;
}

/** The game shares a puzzle of the collection by a link that holds only its number. */
async function withLinkFollowed(text: string): Promise<string> {
  const [, number] = /^https?:\S*\?puzzle=(\d{1,4})(#\/)?$/.exec(text.trim()) ?? [];
  return number ? JSON.stringify((await loadLibraryEntry(Number(number))).puzzle) : text;
}

export function useImport(bench: Bench): Import {
  const [source, setSource] = useState<Source>({ text: '' });
  const { text, format, order, symbols, index = 0 } = source;
  const options = { format, order, symbols: symbols || undefined };
  const work = useWork(text.trim() !== '' && { text, options }, async (api) =>
    api.parse(await withLinkFollowed(text), options),
  );
  const { result } = work;
  const toolBefore = useMemo(() => bench.tool.peek(), [source]);
  useEffect(() => {
    if (!result) return;
    const tool = bench.tool.value;
    bench.change(draftOf(result.puzzles[index], result.progress?.[index]?.entries));
    // A tool that was opened while the text was being read is meant for the new puzzle.
    if (tool !== toolBefore) bench.tool.value = tool;
  }, [result, source]);

  const openFile = async (file: File): Promise<void> => setSource(await sourceOf(file));
  useEffect(() => {
    const life = new AbortController();
    const { signal } = life;
    const followAddress = (): void => {
      const linked = takeFromAddress();
      if (linked) setSource({ text: linked });
    };
    // What is pasted or dropped anywhere on the page goes into the one box.
    const receive = (event: Event, data: DataTransfer | null): void => {
      const [file] = data?.files ?? [];
      const given = data?.getData('text/plain');
      if (
        document.querySelector('dialog[open]') ||
        (!file && (event.target as Element).closest('input, textarea'))
      )
        return;
      event.preventDefault();
      if (given && !(file && event.type === 'drop')) setSource({ text: given });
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
