import type { JSX } from 'preact';
import { READABLE_FORMATS } from '../../formats/names.ts';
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
          <summary>{rest.length} more about the reading</summary>
          <div class="stack">{rest}</div>
        </details>
      )}
    </div>
  );
}

export function OwnPuzzles({ read, ...props }: FormProps & { read?: Gathered }): JSX.Element {
  return (
    <>
      <TextField {...props} name="text" label="Puzzles, in any format" rows={5} />
      <div class="print-pair">
        <Select
          label="Read as"
          {...bound(props, 'format')}
          options={[
            ['', 'Whatever fits'],
            ...READABLE_FORMATS.map((name) => [name, local(readingWords).formats[name]] as const),
          ]}
        />
        <Select
          label="Clue order"
          {...bound(props, 'order')}
          options={[
            ['', 'Not chosen'],
            ...CLUE_ORDERS.map((name) => [name, local(readingWords).orders[name]] as const),
          ]}
        />
        <TextField {...props} name="symbols" label="Symbols" placeholder="1-9A-G" />
      </div>
      {read?.warnings?.[0] && <Assumptions {...read} />}
    </>
  );
}
