import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Puzzle } from '../../data/puzzle.ts';
import { FORMAT_NAMES, type FormatName } from '../../formats/names.ts';
import { readingWords } from '../../language/areas/app/reading.ts';
import { solverWords } from '../../language/areas/app/solver.ts';
import { download } from '../download.ts';
import { local } from '../language.ts';
import { messageOf } from '../message.ts';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/fields.tsx';
import { copyText } from '../ui/link-box.tsx';
import { Notice } from '../ui/notice.tsx';
import { useWork } from '../worker/use-work.ts';
import { Pending } from './panels/pending.tsx';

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
  const { result, error } = useWork({ puzzle, name }, (api) =>
    Promise.all([api.format(puzzle, name), api.formatWarnings(puzzle, name)]),
  );
  const [text, warnings = []] = result ?? [];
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
      <div aria-live="polite">
        {text === undefined && <Pending error={error} doing={words.writing} />}
        {warnings.map((warning) => (
          <Notice key={warning.text} tone="warning">
            {messageOf(warning)}
          </Notice>
        ))}
      </div>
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
