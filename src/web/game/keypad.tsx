import './keypad.css';
import type { JSX } from 'preact';
import { EMPTY } from '../../data/puzzle.ts';
import { valuesOf } from '../../data/values.ts';
import { gameWords } from '../../language/areas/app/game.ts';
import { shellWords } from '../../language/areas/app/shell.ts';
import { rowsToFill } from '../../model/rules.ts';
import { lastCheckpoint } from '../../play/game.ts';
import { roomFor } from '../../play/surroundings.ts';
import { Glyph, spokenValue } from '../board/lot.tsx';
import { local } from '../language.ts';
import { Button, type ButtonProps } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { pressNudge } from './state/coach.ts';
import {
  armed,
  backToCheckpoint,
  pressCheckpoint,
  pressKeypad,
  redo,
  takingNotes,
  toggleNotes,
  undo,
} from './state/input.ts';
import { game, outcome, position } from './state/session.ts';
import { changeSettings, settings } from './state/settings.ts';

const MOST_KEYS_IN_A_ROW = 10;

export function Tool(props: ButtonProps): JSX.Element {
  return <Button kind="quiet" class="tool" {...props} />;
}

/** Whether a key is held down for digit-first entry. In cell-first entry keys do not stay down. */
function isArmed(value: number): boolean | undefined {
  return settings.value.digitFirst ? armed.value === value : undefined;
}

/** A press on the keypad leaves the focus, and so the keyboard, on the board. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

export function Keys(): JSX.Element {
  const { puzzle, grid } = position.value;
  const values = valuesOf(puzzle);
  const placed = grid.slice(0, rowsToFill(puzzle)).flat();
  const isAllPlaced = (value: number): boolean =>
    placed.filter((other) => other === value).length >=
    (placed.length / puzzle.size) * roomFor(puzzle, value);
  const perRow = Math.ceil(values.length / Math.ceil(values.length / MOST_KEYS_IN_A_ROW));
  return (
    <div class={classes('height-keys', takingNotes.value && 'noting')} style={{ '--per-row': perRow }}>
      {values.map((value) => (
        <Button
          key={value}
          class={classes('key', isAllPlaced(value) && 'spent')}
          aria-label={spokenValue(puzzle, value)}
          aria-pressed={isArmed(value)}
          onMouseDown={keepFocus}
          onClick={() => pressKeypad(value)}
        >
          <Glyph puzzle={puzzle} value={value} />
        </Button>
      ))}
    </div>
  );
}

export function UndoTool(): JSX.Element {
  return (
    <Tool icon="undo" aria-disabled={game.value.cursor === 0} onClick={undo}>
      {local(shellWords).undo}
    </Tool>
  );
}

export function EraseAndNotes(): JSX.Element {
  return (
    <>
      <Tool
        icon="erase"
        aria-pressed={isArmed(EMPTY)}
        onMouseDown={keepFocus}
        onClick={() => pressKeypad(EMPTY)}
      >
        {local(shellWords).erase}
      </Tool>
      <Tool icon="pencil" aria-pressed={takingNotes.value} onMouseDown={keepFocus} onClick={toggleNotes}>
        {local(gameWords).keypad.notes}
      </Tool>
    </>
  );
}

function EntryTools(): JSX.Element {
  const words = local(gameWords).keypad;
  const { digitFirst } = settings.value;
  const { cursor, checkpoints } = game.value;
  return (
    <>
      <EraseAndNotes />
      <Tool icon="bulb" title={words.nudgeTip} onClick={pressNudge}>
        {words.nudge}
      </Tool>
      <Tool
        icon="stamp"
        title={words.digitFirstTip}
        aria-pressed={digitFirst}
        onClick={() => changeSettings({ digitFirst: !digitFirst })}
      >
        {words.digitFirst}
      </Tool>
      <Tool
        icon="flag"
        title={words.setFlagTip}
        aria-pressed={checkpoints.includes(cursor)}
        onClick={pressCheckpoint}
      >
        {words.setFlag}
      </Tool>
      <Tool
        icon="to-flag"
        aria-disabled={lastCheckpoint(game.value) === undefined}
        onClick={backToCheckpoint}
      >
        {words.backToFlag}
      </Tool>
    </>
  );
}

export function Keypad(): JSX.Element {
  const { cursor, moves } = game.value;
  const isPlaying = outcome.value === 'open';
  return (
    <section class="keypad" aria-label={local(shellWords).keypad}>
      {isPlaying && <Keys />}
      <div class="tools">
        <UndoTool />
        <Tool icon="redo" aria-disabled={cursor === moves.length} onClick={redo}>
          {local(shellWords).redo}
        </Tool>
        {isPlaying && <EntryTools />}
      </div>
    </section>
  );
}
