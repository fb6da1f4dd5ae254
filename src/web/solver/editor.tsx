import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { valuesOf } from '../../data/values.ts';
import { editingWords } from '../../language/areas/app/editing.ts';
import { solverWords } from '../../language/areas/app/solver.ts';
import { Board } from '../board/board.tsx';
import type { Highlights } from '../board/highlights.ts';
import { Glyph, spokenValue } from '../board/lot.tsx';
import { EarlierDrafts, UndoButtons } from '../journal/controls.tsx';
import { local } from '../language.ts';
import { Button } from '../ui/button.tsx';
import { plainDigits } from '../ui/digits.ts';
import { Checkbox, Choices } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { DrawingHelp, DrawingSurface, Tints } from './drawing.tsx';
import { type Key, Keys } from './keys.tsx';
import type { Bench } from './state/bench.ts';
import { describeDraft } from './state/contents.ts';
import { labelOf } from './state/offered.ts';
import { ANSWERS, PUZZLE } from './state/pens.ts';
import type { Standing } from './state/standing.ts';

const MOST_NUMBER_KEYS = 16;

/** A clue with a key of its own moves the selection on, so that a whole side takes one tap a clue. */
function keysFor(bench: Bench): Key[] {
  const { puzzle } = bench.contents.value;
  const { numbers } = bench.pen.value;
  if (!numbers) {
    return valuesOf(puzzle).map((value) => ({
      name: spokenValue(puzzle, value),
      face: <Glyph puzzle={puzzle} value={value} />,
      press: () => bench.put(value),
    }));
  }
  const { range: [least, most] = [1, 0], names, movesOn } = numbers;
  if (most > MOST_NUMBER_KEYS) {
    return [...'1234567890'].map((digit) => ({ name: digit, face: digit, press: () => bench.type(digit) }));
  }
  return Array.from({ length: most - least + 1 }, (_, at) => {
    const name = names?.[at] ?? String(least + at);
    const press = (): void => {
      bench.put(least + at);
      if (movesOn) bench.selectNext();
    };
    return { name, face: name, press };
  });
}

function handleKey(bench: Bench, event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey) return;
  if (key === 'Enter') bench.selectNext();
  else if (!bench.type(plainDigits(key))) return;
  event.preventDefault();
}

function brokenHighlights({ broken }: Standing): Highlights {
  return {
    errors: broken.flatMap(({ clue, cells }) => (clue ? [] : cells)),
    brokenClues: broken.flatMap(({ clue }) => clue ?? []),
  };
}

function EditRow({ bench }: { bench: Bench }): JSX.Element {
  const layer = bench.layer.value;
  const drawn = bench.drawingTools.value.map(({ rule }) => [rule, labelOf(rule)] as const);
  const words = local(solverWords).editor;
  const givens = bench.contents.value.hasFrame ? words.cluesAndGivens : words.givens;
  const clearTip =
    { [PUZZLE]: words.clear.board, [ANSWERS]: words.clear.answers }[layer] ?? words.clear.drawing;
  return (
    <div class="solver-edit-row">
      <Choices
        label={words.typing}
        value={layer}
        options={[[PUZZLE, givens], ...drawn, [ANSWERS, words.answers]]}
        onChange={(other) => bench.chooseLayer(other)}
      />
      <div class="journal-buttons">
        <UndoButtons journal={bench.journal} />
        <EarlierDrafts journal={bench.journal} describe={describeDraft} />
        <Button small kind="quiet" title={clearTip} onClick={() => bench.clear()}>
          {local(editingWords).clear}
        </Button>
      </div>
    </div>
  );
}

export function Editor({ bench, standing }: { bench: Bench; standing: Standing }): JSX.Element {
  const { drawn, entries, notes, hasFrame, faults } = bench.contents.value;
  const [isEnlarged, setEnlarged] = useState(false);
  const isLarge = drawn.size > 9;
  const shown = bench.view.value;
  const tool = bench.drawingTool;
  return (
    <section class="stack solver-editor" aria-label={local(solverWords).editor.name}>
      <EditRow bench={bench} />
      <DrawingSurface bench={bench}>
        <Board
          class={isLarge && isEnlarged ? 'enlarged' : undefined}
          puzzle={drawn}
          entries={shown?.entries ?? entries}
          candidates={shown?.candidates ?? notes}
          highlights={{ ...(!shown?.entries && brokenHighlights(standing)), ...shown?.highlights }}
          coordinates={bench.tool.value !== undefined || (!tool && faults.length > 0)}
          selected={bench.place.value}
          editableClues={hasFrame}
          overlay={tool?.isTinted && !shown && <Tints bench={bench} rule={tool.rule} />}
          onSelect={(place) => bench.select(place)}
          onKey={(event) => handleKey(bench, event)}
        />
      </DrawingSurface>
      <div class="solver-typing">
        <Keys keys={keysFor(bench)} onErase={() => bench.put()} onNext={() => bench.selectNext()} />
        <div aria-live="polite" class="solver-refusal">
          {bench.refusal.value && <Notice tone="warning">{bench.refusal.value}</Notice>}
        </div>
        {tool && !shown && <DrawingHelp tool={tool} />}
      </div>
      {isLarge && (
        <Checkbox label={local(editingWords).largerCells} checked={isEnlarged} onChange={setEnlarged} />
      )}
    </section>
  );
}
