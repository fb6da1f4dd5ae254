import { type Cell, EMPTY, type Puzzle } from '../../../data/puzzle.ts';
import { symbolOf } from '../../../data/symbols.ts';
import { valuesOf } from '../../../data/values.ts';
import { gameWords } from '../../../language/areas/app/game.ts';
import { seek } from '../../../play/game.ts';
import { local } from '../../language.ts';
import { plainDigits } from '../../ui/digits.ts';
import { focusBoard } from '../focus.ts';
import { adjustHint, advice, dismiss, pressCheck, pressHint, pressNudge } from './coach.ts';
import { explainHint } from './dialog.ts';
import {
  backToCheckpoint,
  enter,
  pressCheckpoint,
  redo,
  selected,
  takingNotes,
  toggleNotes,
  togglePause,
  undo,
} from './input.ts';
import { game, update } from './session.ts';
import { say } from './voice.ts';

/** Two digits typed into one cell within this time are one number. */
const TYPING_PAUSE_MS = 900;
let typed: { text: string; at: number; cell: string; cursorBefore: number } | undefined;

function valueWritten(puzzle: Puzzle, text: string): number | undefined {
  const spelled = (spell: (symbol: string) => string): number | undefined =>
    valuesOf(puzzle).find((value) => spell(symbolOf(puzzle, value)) === spell(text));
  const byNumber = (): number | undefined => valuesOf(puzzle).find((value) => String(value) === text);
  return spelled(String) ?? spelled((symbol) => symbol.toLowerCase()) ?? byNumber();
}

function type(cell: Cell, character: string, asNote: boolean, at: number): boolean {
  const { puzzle, cursor } = game.value;
  const name = `${cell.row} ${cell.col}`;
  const earlier = typed?.cell === name && at - typed.at < TYPING_PAUSE_MS ? typed : undefined;
  const joined = earlier && valueWritten(puzzle, earlier.text + character);
  const value = joined ?? valueWritten(puzzle, character);
  if (value === undefined) return false;
  if (earlier && joined) update((save) => seek(save, earlier.cursorBefore));
  typed = joined ? undefined : { text: character, at, cell: name, cursorBefore: cursor };
  enter(cell, value, asNote);
  return true;
}

/** Heights, notes and erasing, for the cell that has the focus. */
export function onBoardKey(event: KeyboardEvent, cell: Cell): void {
  if (event.ctrlKey || event.metaKey) return;
  const { code, shiftKey, altKey, timeStamp } = event;
  const key = plainDigits(event.key);
  // On some keyboards digits need Shift. There it does not mean a note, and Alt does.
  const modified = (altKey || (shiftKey && !/\d/.test(key))) && /^Digit\d$/.test(code);
  if (type(cell, modified ? code.slice(-1) : key, modified !== takingNotes.value, timeStamp))
    event.preventDefault();
  else if (['Backspace', 'Delete', '0', ' '].includes(key)) {
    event.preventDefault();
    if (key === ' ') announceNotes();
    else enter(cell, EMPTY);
  } else return;
  selected.value = cell;
}

function announceNotes(): void {
  toggleNotes();
  say(local(gameWords).moves[takingNotes.value ? 'notesOn' : 'notesOff'], 'echo');
}

function stepHint(by: number): void {
  const given = advice.value;
  if (given?.kind === 'hint' && given.depth === 'proof' && given.frames[given.at + by])
    adjustHint({ at: given.at + by });
}

function enterBoard(): void {
  selected.value ??= { row: 0, col: 0 };
  focusBoard();
}

const SHORTCUTS: Record<string, (() => void) | undefined> = {
  h: pressHint,
  g: pressNudge,
  w: explainHint,
  c: pressCheck,
  n: announceNotes,
  u: undo,
  r: redo,
  f: pressCheckpoint,
  b: backToCheckpoint,
  p: togglePause,
  ',': () => stepHint(-1),
  '.': () => stepHint(1),
  escape: dismiss,
};

/** Keys work from anywhere on the page but a field or a dialog, so that a click on a button does not end typing. */
export function onPageKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  const isElsewhere =
    target.closest('input, select, textarea, dialog') || document.querySelector('dialog[open]');
  if (event.defaultPrevented || isElsewhere) return;
  const { ctrlKey, metaKey, shiftKey, altKey } = event;
  const key = event.key.toLowerCase();
  const isOffBoard = !target.closest('.stage, .city');
  if (isOffBoard && selected.value && key !== ' ') onBoardKey(event, selected.value);
  if (event.defaultPrevented || altKey) return;
  const withControl: typeof SHORTCUTS = { z: shiftKey ? redo : undo, y: redo };
  const plain = isOffBoard && key.startsWith('arrow') ? enterBoard : SHORTCUTS[key];
  const action = ctrlKey || metaKey ? withControl[key] : plain;
  if (!action) return;
  event.preventDefault();
  action();
}
