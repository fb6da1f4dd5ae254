import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Puzzle } from '../../data/puzzle.ts';
import { FORMAT_NAMES, type FormatName } from '../../formats/names.ts';
import { readingWords } from '../../language/areas/app/reading.ts';
import { solverWords } from '../../language/areas/app/solver.ts';
import { download } from '../download.ts';
import { local } from '../language.ts';
import { useWritten, WritingNews } from '../share/written.tsx';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/fields.tsx';
import { copyText } from '../ui/link-box.tsx';

const EXTENSIONS: Partial<Record<FormatName, string>> = {
  json: 'json',
  csv: 'csv',
  sdk: 'sdk',
  save: 'sav',
  dimacs: 'cnf',
};
/** The clauses of a large board run to megabytes, which would choke a text box. */
const LONGEST_PREVIEW = 20_000;

export function ExportForm({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const words = local(solverWords).outlets;
  const [name, setName] = useState<FormatName>('text');
  const [news, setNews] = useState('');
  const box = useRef<HTMLTextAreaElement>(null);
  const written = useWritten(puzzle, name);
  const text = written.result?.text;
  const isCut = (text?.length ?? 0) > LONGEST_PREVIEW;
  const choose = (other: FormatName): void => {
    setName(other);
    setNews('');
  };
  return (
    <>
      <Select
        label={words.format}
        value={name}
        options={FORMAT_NAMES.map((other) => [other, local(readingWords).formats[other]])}
        onChange={choose}
      />
      <WritingNews written={written} />
      {text !== undefined && (
        <>
          <textarea
            ref={box}
            class="input solver-export"
            aria-label={words.text}
            rows={9}
            readOnly
            value={isCut ? `${text.slice(0, LONGEST_PREVIEW)}\n${words.isCut}` : text}
          />
          <div class="row">
            <Button
              kind="primary"
              disabled={isCut}
              onClick={async () => setNews(await copyText(text, box.current))}
            >
              {words.copy}
            </Button>
            <Button
              icon="download"
              onClick={() => download(`puzzle.${EXTENSIONS[name] ?? 'txt'}`, `${text}\n`, 'text/plain')}
            >
              {words.download}
            </Button>
            <span aria-live="polite">{news}</span>
          </div>
        </>
      )}
    </>
  );
}
