import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Cell, listGivens, type Puzzle } from '../../data/puzzle.ts';
import { editingWords } from '../../language/areas/app/editing.ts';
import { sudokuWords } from '../../language/areas/app/sudoku.ts';
import { Board } from '../board/board.tsx';
import { isSameCell } from '../board/places.ts';
import type { Journal } from '../journal/journal.ts';
import { local } from '../language.ts';
import { PictureButtons } from '../picture/picture-input.tsx';
import { Keys } from '../solver/keys.tsx';
import { nextPlace } from '../solver/state/typing.ts';
import { mediaSignal } from '../theme/theme.ts';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { Checkbox } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { PasteButton } from './paste-button.tsx';
import { type Draft, textAt, withText } from './state/draft.ts';
import type { Problem } from './state/entries.ts';
import { isMoreThanACell, textAfterTyping } from './state/paste.ts';
import type { Design } from './state/specification.ts';
import type { Page } from './use-page.ts';
import type { Pasting } from './use-pasting.ts';

interface Props {
  journal: Journal<Draft>;
  design: Design;
  puzzle: Puzzle;
  problems: Problem[];
  selected: Cell;
  pasting: Pasting;
  onSelect: (cell: Cell) => void;
  onTurn: (page: Page) => void;
}

const MOST_PROBLEMS = 4;
const isTouchScreen = mediaSignal('(pointer: coarse)');

function Problems({ problems }: { problems: Problem[] }): JSX.Element {
  return (
    <Notice tone="bad">
      {problems.slice(0, MOST_PROBLEMS).map(({ text }) => (
        <p key={text}>{text}</p>
      ))}
      {problems.length > MOST_PROBLEMS && (
        <p>{local(sudokuWords).entry.moreProblems(problems.length - MOST_PROBLEMS)}</p>
      )}
    </Notice>
  );
}

export function EntryPage(props: Props): JSX.Element {
  const { journal, design, puzzle, problems, selected, pasting, onSelect, onTurn } = props;
  const { size, box, symbols } = design;
  const words = local(sudokuWords).entry;
  const draft = journal.state.value;
  const [previous] = journal.earlier.value;
  const board = useRef<HTMLDivElement>(null);
  const [isEnlarged, setEnlarged] = useState(false);
  const errors = problems.flatMap(({ cells }) => cells);
  const wrong = new Set(errors.map(({ row, col }) => row * size + col));

  const write = (cell: Cell, text: string): void => journal.change(withText(draft, cell, text));
  const enter = (cell: Cell, event: InputEvent): void => {
    const input = event.target as HTMLInputElement;
    // Some on-screen keyboards paste by typing the whole text at once.
    if (isMoreThanACell(design, event.data ?? input.value)) {
      pasting.paste(event.data ?? input.value);
      input.value = textAt(draft.cells, cell);
    } else write(cell, textAfterTyping(symbols, input.value, event.data));
  };
  const onKey = (event: KeyboardEvent, cell: Cell): void => {
    if (event.key === 'Enter') onSelect(nextPlace(puzzle, cell));
    else if (event.key === 'Backspace' || event.key === 'Delete') write(cell, '');
    else return;
    event.preventDefault();
  };
  const solve = (): void => {
    if (errors.length === 0) onTurn('solver');
    else board.current?.querySelector<HTMLElement>('input[aria-invalid=true]')?.focus();
  };
  const drawInput = (cell: Cell): JSX.Element => (
    <input
      type="text"
      value={textAt(draft.cells, cell)}
      aria-label={words.cell(cell)}
      aria-invalid={wrong.has(cell.row * size + cell.col)}
      tabIndex={isSameCell(selected, cell) ? 0 : -1}
      inputMode={isTouchScreen.value ? 'none' : undefined}
      autocomplete="off"
      spellcheck={false}
      onFocus={(event) => {
        event.currentTarget.select();
        if (!isSameCell(selected, cell)) onSelect(cell);
      }}
      onInput={(event) => event.isComposing || enter(cell, event)}
      onCompositionEnd={(event) => write(cell, textAfterTyping(symbols, event.data, null))}
    />
  );

  return (
    <div class="sudoku-columns" data-size={size > 9 ? 'large' : 'small'}>
      <div ref={board} class="stack">
        <Board
          class={classes('sudoku-board', isEnlarged && 'enlarged')}
          label={local(sudokuWords).board(size)}
          puzzle={puzzle}
          selected={selected}
          highlights={{ errors }}
          onSelect={onSelect}
          onKey={onKey}
          renderCell={drawInput}
        />
        <Keys
          keys={symbols.map((symbol) => ({
            name: symbol,
            face: symbol,
            press: () => write(selected, symbol),
          }))}
          onErase={() => write(selected, '')}
          onNext={() => onSelect(nextPlace(puzzle, selected))}
        />
        {size > 9 && (
          <Checkbox label={local(editingWords).largerCells} checked={isEnlarged} onChange={setEnlarged} />
        )}
      </div>
      <div class="card stack sudoku-entry">
        <h2>{words.heading(size, box)}</h2>
        <p class="sudoku-symbols">
          <span class="muted">{words.symbols}</span> {symbols.join(' ')}
        </p>
        <p class="muted">{words.help}</p>
        <div role="status" class="stack">
          {pasting.note && <Notice tone={pasting.note.tone}>{pasting.note.text}</Notice>}
          {problems.length > 0 && <Problems problems={problems} />}
          {problems.length === 0 && <p>{words.soFar(listGivens(puzzle).length)}</p>}
        </div>
        <Button kind="primary" onClick={solve}>
          {local(sudokuWords).solve}
        </Button>
        <div class="row">
          <PasteButton onPaste={pasting.paste} />
          <Button small icon="previous" onClick={() => onTurn('specification')}>
            {local(sudokuWords).pages.specification}
          </Button>
          <Button small icon="erase" onClick={() => journal.replace({ ...draft, cells: [] }, words.cleared)}>
            {local(editingWords).clear}
          </Button>
          {previous && (
            <Button small icon="undo" data-once onClick={() => journal.reopen(previous)}>
              {words.previous}
            </Button>
          )}
        </div>
        <PictureButtons />
      </div>
    </div>
  );
}
