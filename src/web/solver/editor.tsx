import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { EMPTY } from '../../data/puzzle.ts';
import { valuesOf } from '../../data/values.ts';
import { rulesOf } from '../../model/items.ts';
import { largestClue } from '../../model/rules.ts';
import { Board } from '../board/board.tsx';
import type { Highlights } from '../board/highlights.ts';
import { Glyph, spokenValue } from '../board/lot.tsx';
import { Button } from '../ui/button.tsx';
import { Checkbox, Choices } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { type Key, Keys } from './keys.tsx';
import type { Bench } from './state/bench.ts';
import { draftOf, hasAnswers } from './state/draft.ts';
import type { Progress } from './state/progress.ts';

const LAYERS = [
  ['puzzle', 'Clues and givens'],
  ['answers', 'My answers'],
] as const;
const MOST_CLUE_KEYS = 16;

/** A clue with a key of its own moves the selection on, so that a whole side takes one tap a clue. */
function keysFor(bench: Bench): Key[] {
  const { puzzle } = bench.draft.value;
  if (!bench.isOnClue) {
    return valuesOf(puzzle).map((value) => ({
      name: spokenValue(puzzle, value),
      face: <Glyph puzzle={puzzle} value={value} />,
      press: () => bench.put(value),
    }));
  }
  if (largestClue(puzzle) > MOST_CLUE_KEYS) {
    return [...'1234567890'].map((digit) => ({ name: digit, face: digit, press: () => bench.type(digit) }));
  }
  return valuesOf({ size: largestClue(puzzle) }).map((value) => ({
    name: String(value),
    face: value,
    press: () => {
      bench.put(value);
      bench.selectNext();
    },
  }));
}

function handleKey(bench: Bench, event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  const shortcut = (ctrlKey || metaKey) && key.toLowerCase();
  if (shortcut === 'z' && !shiftKey) bench.undo();
  else if (shortcut === 'z' || shortcut === 'y') bench.redo();
  else if (shortcut || altKey) return;
  else if (key === 'Enter') bench.selectNext();
  else if (!bench.type(key)) return;
  event.preventDefault();
}

function brokenHighlights({ broken }: Progress): Highlights {
  return {
    errors: broken.flatMap(({ clue, cells }) => (clue ? [] : cells)),
    brokenClues: broken.flatMap(({ clue }) => clue ?? []),
  };
}

function Clear({ bench }: { bench: Bench }): JSX.Element {
  const draft = bench.draft.value;
  const onlyAnswers = bench.layer.value === 'answers' && hasAnswers(draft);
  const cleared = (): void =>
    bench.change(draftOf(onlyAnswers ? draft.puzzle : rulesOf(draft.puzzle), [], draft.variant));
  return (
    <Button small kind="quiet" title={onlyAnswers ? 'Clear my answers' : 'Clear the board'} onClick={cleared}>
      Clear
    </Button>
  );
}

export function Editor({ bench, progress }: { bench: Bench; progress: Progress }): JSX.Element {
  const { puzzle, entries, variant } = bench.draft.value;
  const { past, future } = bench.history.value;
  const [isEnlarged, setEnlarged] = useState(false);
  const isLarge = puzzle.size > 9;
  const shown = bench.view.value;
  return (
    <section class="stack solver-editor" aria-label="Your puzzle">
      <div class="solver-edit-row">
        <Choices
          label="I am typing"
          value={bench.layer.value}
          options={LAYERS}
          onChange={(layer) => bench.chooseLayer(layer)}
        />
        <div class="solver-history">
          <Button
            small
            kind="quiet"
            icon="undo"
            aria-label="Undo"
            title="Undo"
            disabled={past.length === 0}
            onClick={() => bench.undo()}
          />
          <Button
            small
            kind="quiet"
            icon="redo"
            aria-label="Redo"
            title="Redo"
            disabled={future.length === 0}
            onClick={() => bench.redo()}
          />
          <Clear bench={bench} />
        </div>
      </div>
      <Board
        class={isLarge && isEnlarged ? 'enlarged' : undefined}
        puzzle={puzzle}
        entries={shown?.entries ?? entries}
        candidates={shown?.candidates}
        highlights={{ ...(!shown?.entries && brokenHighlights(progress)), ...shown?.highlights }}
        selected={bench.place.value}
        editableClues={variant !== 'sudoku'}
        onSelect={(place) => bench.select(place)}
        onKey={(event) => handleKey(bench, event)}
      />
      <div class="stack solver-typing">
        <Keys keys={keysFor(bench)} onErase={() => bench.put(EMPTY)} onNext={() => bench.selectNext()} />
        <div aria-live="polite" class="solver-refusal">
          {bench.refusal.value && <Notice tone="warning">{bench.refusal.value}</Notice>}
        </div>
      </div>
      {isLarge && <Checkbox label="Larger cells" checked={isEnlarged} onChange={setEnlarged} />}
    </section>
  );
}
