import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { READABLE_FORMATS, type ReadableFormat } from '../../formats/names.ts';
import { readingWords } from '../../language/areas/app/reading.ts';
import { shellWords } from '../../language/areas/app/shell.ts';
import { solverWords } from '../../language/areas/app/solver.ts';
import { CLUE_ORDERS, type ClueOrder } from '../../model/clue-order.ts';
import { local } from '../language.ts';
import { Button } from '../ui/button.tsx';
import { Field, Select } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { readingMessageOf } from '../worker/reading-words.ts';
import type { Bench } from './state/bench.ts';
import { type Import, useImport } from './use-import.ts';

/** The reader's messages that advise a choice of symbols, or of a clue order. */
const ABOUT_SYMBOLS = ['not-a-height', 'alphabet-assumed', 'several-alphabets'];
const ABOUT_ORDER = ['not-square', 'grid-or-lists'];

/** What was assumed about the text, each with a switch. They stay put while the text is read again. */
function Switches({ source, setSource, result, failure }: Import): JSX.Element {
  const words = local(solverWords).pasting;
  const last = useRef(result);
  if (result || failure) last.current = result;
  const read = last.current;
  const format = source.format ?? read?.format ?? '';
  const order = source.order ?? read?.order;
  const count = read?.puzzles.length ?? 0;
  const formats = READABLE_FORMATS.map((name) => [name, local(readingWords).formats[name]] as const);
  const codes = [failure, ...(read?.codedWarnings ?? [])].map((message) => message?.code ?? '');
  const needsSymbols = source.symbols !== undefined || codes.some((code) => ABOUT_SYMBOLS.includes(code));
  const orders = CLUE_ORDERS.map((name) => [name, local(readingWords).orders[name]] as const);
  return (
    <div class="solver-fields solver-source">
      <Select<ReadableFormat | ''>
        label={local(readingWords).readAs}
        value={format}
        options={[['', words.anyFormat], ...formats]}
        onChange={(name) =>
          setSource({ text: source.text, origin: source.origin, format: name || undefined })
        }
      />
      {(order || codes.some((code) => ABOUT_ORDER.includes(code))) && (
        <Select<ClueOrder | undefined>
          label={local(readingWords).clueOrder}
          value={order}
          options={order ? orders : [[undefined, words.noOrder], ...orders]}
          onChange={(name) =>
            setSource({ ...source, order: name, format: format === 'rush01' ? format : name })
          }
        />
      )}
      {needsSymbols && (
        <Field label={local(readingWords).symbols}>
          <input
            class="input"
            placeholder="1-9A-G"
            value={source.symbols ?? ''}
            onInput={(event) => setSource({ ...source, symbols: event.currentTarget.value })}
          />
        </Field>
      )}
      {count > 1 && (
        <Select
          label={words.whichPuzzle}
          value={source.index ?? 0}
          options={Array.from({ length: count }, (_, at) => [at, local(shellWords).place(at + 1, count)])}
          onChange={(index) => setSource({ ...source, index })}
        />
      )}
    </div>
  );
}

/** Some on-screen keyboards paste by typing the whole text at once. */
function cameWhole({ inputType = '', data, isComposing }: InputEvent): boolean {
  return inputType.startsWith('insertFrom') || (!isComposing && (data?.trim().length ?? 0) > 2);
}

export function PasteBox({ bench }: { bench: Bench }): JSX.Element {
  const words = local(solverWords).pasting;
  const reading = useImport(bench);
  const { source, setSource, openFile, result } = reading;
  const picker = useRef<HTMLInputElement>(null);
  const id = useId();
  const fault = source.fault ?? reading.failure;
  const isWaiting = source.text.trim() !== '' && !source.origin;
  const choose = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const [file] = currentTarget.files ?? [];
    if (file) void openFile(file);
    currentTarget.value = '';
  };
  return (
    <div class="solver-import">
      <div class="solver-paste-row">
        <textarea
          class="input solver-paste"
          rows={1}
          aria-label={words.box}
          aria-invalid={fault !== undefined}
          aria-describedby={id}
          placeholder={words.placeholder}
          spellcheck={false}
          value={source.text}
          data-own-undo={isWaiting || undefined}
          onInput={(event) =>
            setSource({
              text: event.currentTarget.value,
              origin: cameWhole(event) ? { name: 'pasted' } : undefined,
            })
          }
        />
        {source.text === '' ? (
          <Button
            icon="upload"
            aria-label={words.openFile}
            title={words.openFile}
            onClick={() => picker.current?.click()}
          />
        ) : (
          <Button
            icon="close"
            aria-label={words.empty}
            title={words.empty}
            onClick={() => setSource({ text: '' })}
          />
        )}
        <input ref={picker} type="file" hidden onChange={choose} />
      </div>
      {source.text.trim() !== '' && <Switches {...reading} />}
      {isWaiting && (
        <Button
          kind="primary"
          disabled={!result}
          onClick={() => setSource({ ...source, origin: { name: 'typed' } })}
        >
          {words.take}
        </Button>
      )}
      <div id={id} class="solver-reading" aria-live="polite">
        {fault && <Notice tone="bad">{readingMessageOf(fault)}</Notice>}
        {result?.codedWarnings?.map((warning) => (
          <Notice key={warning.text}>{readingMessageOf(warning)}</Notice>
        ))}
      </div>
    </div>
  );
}
