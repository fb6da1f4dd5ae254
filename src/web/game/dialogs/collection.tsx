import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LibraryEntry } from '../../../collection/encoding.ts';
import { loadLibraryBlock } from '../../../collection/load.ts';
import { BLOCK_SIZES } from '../../../collection/numbers.ts';
import { LEVELS } from '../../../data/puzzle.ts';
import { dialogsWords } from '../../../language/areas/app/dialogs.ts';
import { shellWords } from '../../../language/areas/app/shell.ts';
import { clockText, type Result } from '../../../play/results.ts';
import { local } from '../../language.ts';
import { messageOf } from '../../message.ts';
import { classes } from '../../ui/classes.ts';
import { Choices } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Notice } from '../../ui/notice.tsx';
import { closing } from '../state/dialog.ts';
import { openNumber } from '../state/opening.ts';
import { game } from '../state/session.ts';
import { listResults } from '../state/shelf.ts';

function Tile({ number, result }: { number: number; result?: Result }): JSX.Element {
  return (
    <button
      type="button"
      class={classes('tile', result && 'done')}
      aria-current={number === game.value.number}
      aria-label={result && local(dialogsWords).collection.doneTile(number, clockText(result.seconds))}
      title={result && local(dialogsWords).collection.doneTip(clockText(result.seconds))}
      onClick={closing(() => openNumber(number))}
    >
      {number}
      {result && <Icon name="tick" />}
    </button>
  );
}

export function Collection(): JSX.Element {
  const [size, setSize] = useState(
    BLOCK_SIZES.includes(game.value.puzzle.size) ? game.value.puzzle.size : BLOCK_SIZES[0],
  );
  const [entries, setEntries] = useState<LibraryEntry[]>([]);
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    let isWanted = true;
    loadLibraryBlock(size).then(
      (block) => isWanted && setEntries(block),
      (error) => setFault(messageOf(error)),
    );
    return () => {
      isWanted = false;
    };
  }, [size]);
  const results = listResults();
  return (
    <>
      <Choices
        label={local(shellWords).size}
        value={size}
        options={BLOCK_SIZES.map((one) => [one, `${one}×${one}`])}
        onChange={setSize}
      />
      {fault && <Notice tone="bad">{fault}</Notice>}
      {LEVELS.map((level) => {
        const numbers = entries.filter((entry) => entry.level === level).map(({ number }) => number);
        const done = numbers.filter((number) => results.has(String(number))).length;
        return (
          numbers.length > 0 && (
            <details key={`${size} ${level}`} class="shelf" open={level === entries[0].level}>
              <summary>
                {local(shellWords).levels[level]}{' '}
                <span class="muted">{local(dialogsWords).collection.done(done, numbers.length)}</span>
              </summary>
              <div class="tiles">
                {numbers.map((number) => (
                  <Tile key={number} number={number} result={results.get(String(number))} />
                ))}
              </div>
            </details>
          )
        );
      })}
    </>
  );
}
