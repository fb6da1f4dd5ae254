import type { JSX } from 'preact';
import { READABLE_FORMATS } from '../../formats/names.ts';
import { printWords } from '../../language/areas/app/print.ts';
import { readingWords } from '../../language/areas/app/reading.ts';
import { CLUE_ORDERS } from '../../model/clue-order.ts';
import { local } from '../language.ts';
import { Select } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { readingMessageOf } from '../worker/reading-words.ts';
import { bound, type FormProps, TextField } from './controls.tsx';
import type { Gathered } from './gather.ts';

const WARNINGS_IN_SIGHT = 3;

/** What was assumed in reading the text. */
function Assumptions({ warnings = [] }: Partial<Gathered>): JSX.Element {
  const notices = [...new Set(warnings.map(readingMessageOf))].map((text) => (
    <Notice key={text}>{text}</Notice>
  ));
  const rest = notices.splice(WARNINGS_IN_SIGHT);
  return (
    <div class="stack" aria-live="polite">
      {notices}
      {rest.length > 0 && (
        <details>
          <summary>{local(printWords).ownPuzzles.moreNotes(rest.length)}</summary>
          <div class="stack">{rest}</div>
        </details>
      )}
    </div>
  );
}

export function OwnPuzzles({ read, ...props }: FormProps & { read?: Gathered }): JSX.Element {
  const [words, reading] = [local(printWords).ownPuzzles, local(readingWords)];
  return (
    <>
      <TextField {...props} name="text" label={words.text} rows={5} />
      <div class="print-pair">
        <Select
          label={reading.readAs}
          {...bound(props, 'format')}
          options={[
            ['', words.anyFormat],
            ...READABLE_FORMATS.map((name) => [name, reading.formats[name]] as const),
          ]}
        />
        <Select
          label={reading.clueOrder}
          {...bound(props, 'order')}
          options={[['', words.noOrder], ...CLUE_ORDERS.map((name) => [name, reading.orders[name]] as const)]}
        />
        <TextField {...props} name="symbols" label={reading.symbols} placeholder="1-9A-G" />
      </div>
      {read?.warnings?.[0] && <Assumptions {...read} />}
    </>
  );
}
