import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Cell, listGivens, type Puzzle } from '../../data/puzzle.ts';
import { counted } from '../../language/en/names.ts';
import { Board } from '../board/board.tsx';
import { isSameCell } from '../board/places.ts';
import { Keys } from '../solver/keys.tsx';
import { nextPlace } from '../solver/state/typing.ts';
import { withoutFlags } from '../solver/state/wording.ts';
import { mediaSignal } from '../theme/theme.ts';
import { Button } from '../ui/button.tsx';
import { Notice, type Tone } from '../ui/notice.tsx';
import { Cancelled, messageOf, useChannel } from '../worker/client.ts';
import type { Problem } from './state/entries.ts';
import { gridInShape, isMoreThanACell, sheetFor, textAfterTyping } from './state/paste.ts';
import type { Shape } from './state/shape.ts';
import { type Sheet, textAt, withGrid, withText } from './state/sheet.ts';

interface Props {
  sheet: Sheet;
  shape: Shape;
  puzzle: Puzzle;
  problems: Problem[];
  onChange: (sheet: Sheet) => void;
}

const MOST_PROBLEMS = 4;
/** A pasted grid with more characters than this that are not symbols is taken to have other symbols. */
const MOST_SLIPS = 2;
const isTouchScreen = mediaSignal('(pointer: coarse)');

function Problems({ problems }: { problems: Problem[] }): JSX.Element {
  return (
    <Notice tone="bad">
      {problems.slice(0, MOST_PROBLEMS).map(({ text }) => (
        <p key={text}>{text}</p>
      ))}
      {problems.length > MOST_PROBLEMS && (
        <p>{problems.length - MOST_PROBLEMS} more are marked on the grid.</p>
      )}
    </Notice>
  );
}

export function EntryPage({ sheet, shape, puzzle, problems, onChange }: Props): JSX.Element {
  const { size, box, symbols } = shape;
  const channel = useChannel();
  const board = useRef<HTMLDivElement>(null);
  const [place, setPlace] = useState<Cell>({ row: 0, col: 0 });
  const [note, setNote] = useState<{ tone: Tone; text: string }>();
  const selected = place.row < size && place.col < size ? place : { row: 0, col: 0 };
  const errors = problems.flatMap(({ cells }) => cells);
  const wrong = new Set(errors.map(({ row, col }) => row * size + col));

  const change = (next: Sheet): void => {
    channel.cancel();
    setNote(undefined);
    onChange(next);
  };
  const paste = async (text: string): Promise<void> => {
    const own = gridInShape(shape, text);
    if (own && own.strangers <= MOST_SLIPS) return change(withGrid(sheet, { cells: own.cells }));
    try {
      const { puzzles, warnings } = await channel.run((api) => api.parse(text));
      const grid = sheetFor(puzzles[0]);
      if (!grid)
        throw new Error('that is not a plain Sudoku. The Solver page, in the menu above, takes any puzzle');
      change(withGrid(sheet, grid));
      const first = puzzles.length > 1 ? [`This is the first of ${puzzles.length} puzzles.`] : [];
      setNote({
        tone: 'info',
        text: ['The pasted puzzle is in.', ...first, ...warnings.map(withoutFlags).map(messageOf)].join(' '),
      });
    } catch (error) {
      if (error instanceof Cancelled) return;
      if (own) change(withGrid(sheet, { cells: own.cells }));
      else setNote({ tone: 'bad', text: `Nothing was pasted. ${withoutFlags(messageOf(error))}` });
    }
  };
  const enter = (cell: Cell, event: InputEvent): void => {
    const input = event.target as HTMLInputElement;
    const text = input.value;
    if (isMoreThanACell(shape, text)) {
      input.value = textAt(sheet.cells, cell);
      void paste(text);
    } else change(withText(sheet, cell, textAfterTyping(symbols, text, event.data)));
  };
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!isMoreThanACell(shape, text)) return;
    event.preventDefault();
    void paste(text);
  };
  const onKey = (event: KeyboardEvent, cell: Cell): void => {
    if (event.key === 'Enter') setPlace(nextPlace(puzzle, cell));
    else if (event.key === 'Backspace' || event.key === 'Delete') change(withText(sheet, cell, ''));
    else return;
    event.preventDefault();
  };
  const solve = (): void => {
    if (errors.length === 0) change({ ...sheet, page: 'solver' });
    else board.current?.querySelector<HTMLElement>('input[aria-invalid=true]')?.focus();
  };
  const drawInput = (cell: Cell): JSX.Element => (
    <input
      type="text"
      value={textAt(sheet.cells, cell)}
      aria-label={`Row ${cell.row + 1}, column ${cell.col + 1}`}
      aria-invalid={wrong.has(cell.row * size + cell.col)}
      tabIndex={isSameCell(selected, cell) ? 0 : -1}
      inputMode={isTouchScreen.value ? 'none' : undefined}
      autocomplete="off"
      spellcheck={false}
      onFocus={(event) => {
        event.currentTarget.select();
        if (!isSameCell(selected, cell)) setPlace(cell);
      }}
      onInput={(event) => event.isComposing || enter(cell, event)}
      onCompositionEnd={(event) => change(withText(sheet, cell, textAfterTyping(symbols, event.data, null)))}
    />
  );

  return (
    <div class="sudoku-columns" data-size={size > 9 ? 'large' : 'small'} onPaste={onPaste}>
      <div ref={board} class="stack">
        <Board
          class="sudoku-board"
          label={`${size} by ${size} Sudoku`}
          puzzle={puzzle}
          selected={selected}
          highlights={{ errors }}
          onSelect={setPlace}
          onKey={onKey}
          renderCell={drawInput}
        />
        <Keys
          keys={symbols.map((symbol) => ({
            name: symbol,
            face: symbol,
            press: () => change(withText(sheet, selected, symbol)),
          }))}
          onErase={() => change(withText(sheet, selected, ''))}
          onNext={() => setPlace(nextPlace(puzzle, selected))}
        />
      </div>
      <div class="card stack sudoku-entry">
        <h2>
          {size}×{size} grid, {box[0]}×{box[1]} boxes
        </h2>
        <p class="sudoku-symbols">
          <span class="muted">Symbols:</span> {symbols.join(' ')}
        </p>
        <p class="muted">
          Type the givens, and move with the arrow keys or by tapping. To bring in a whole puzzle, paste it
          into any cell.
        </p>
        <div role="status" class="stack">
          {note && <Notice tone={note.tone}>{note.text}</Notice>}
          {problems.length > 0 && <Problems problems={problems} />}
          {problems.length === 0 && <p>{counted(listGivens(puzzle).length, 'given')} so far.</p>}
        </div>
        <Button kind="primary" onClick={solve}>
          Solve
        </Button>
        <div class="row">
          <Button small icon="previous" onClick={() => change({ ...sheet, page: 'specification' })}>
            Specification
          </Button>
          <Button small icon="erase" onClick={() => change(withGrid(sheet, { cells: [] }))}>
            Clear
          </Button>
          {sheet.replaced && (
            <Button
              small
              icon="undo"
              onClick={() => sheet.replaced && change(withGrid(sheet, sheet.replaced))}
            >
              Previous grid
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
