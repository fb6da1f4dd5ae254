// The state of the Solver page: the draft with its history, where the user is typing, and which tool is open.
import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Cell, EMPTY, type Grid, type Puzzle } from '../../../data/puzzle.ts';
import type { Candidates } from '../../../model/step.ts';
import type { Highlights } from '../../board/highlights.ts';
import { clueAt, isSameCell } from '../../board/places.ts';
import { type Draft, withAnswers, withPuzzleItems } from './draft.ts';
import { changedTo, type History, redone, startedAt, undone } from './history.ts';
import { nextPlace, readKey } from './typing.ts';

/** Whether typing in a cell makes a given or an answer. */
export type Layer = 'puzzle' | 'answers';
export type Tool = 'hint' | 'steps' | 'solution' | 'candidates' | 'analysis';

/** What a tool lays over the draft on the board. */
export interface View {
  entries?: Grid;
  candidates?: Candidates;
  highlights?: Highlights;
}

/** These follow the puzzle as it is edited. The others would give answers away unasked, so an edit closes them. */
const LIVE_TOOLS: readonly (Tool | undefined)[] = ['candidates', 'analysis'];

function firstPlace({ puzzle, variant }: Draft): Cell {
  if (variant === 'sudoku') return { row: 0, col: 0 };
  return puzzle.singleLine ? { row: 0, col: -1 } : { row: -1, col: 0 };
}

function refusalAt(puzzle: Puzzle, { row, col }: Cell, layer: Layer): string | undefined {
  if (clueAt(puzzle.size, { row, col })) {
    return puzzle.singleLine && (row !== 0 || col !== -1)
      ? 'A single-line puzzle has one clue, left of row 1.'
      : undefined;
  }
  if (layer === 'puzzle') return undefined;
  if (puzzle.givens?.[row][col]) return 'That cell is a given. To change it, choose “Clues and givens”.';
  return puzzle.singleLine && row > 0 ? 'Only row 1 is completed in a single-line puzzle.' : undefined;
}

export class Bench {
  readonly history: Signal<History<Draft>>;
  readonly draft: ReadonlySignal<Draft>;
  readonly place: Signal<Cell>;
  readonly layer: Signal<Layer> = signal('puzzle');
  readonly tool: Signal<Tool | undefined> = signal();
  readonly view: Signal<View | undefined> = signal();
  /** Why the last key did nothing. */
  readonly refusal: Signal<string | undefined> = signal();
  private typed = '';

  constructor(draft: Draft) {
    this.history = signal(startedAt(draft));
    this.draft = computed(() => this.history.value.present);
    this.place = signal(firstPlace(draft));
  }

  get isOnClue(): boolean {
    return clueAt(this.draft.value.puzzle.size, this.place.value) !== undefined;
  }

  change(draft: Draft): void {
    this.travel(changedTo(this.history.value, draft));
  }

  undo(): void {
    this.travel(undone(this.history.value));
  }

  redo(): void {
    this.travel(redone(this.history.value));
  }

  select(place: Cell): void {
    this.typed = '';
    this.refusal.value = undefined;
    if (!isSameCell(this.place.value, place)) this.place.value = place;
  }

  selectNext(): void {
    this.select(nextPlace(this.draft.value.puzzle, this.place.value));
  }

  chooseLayer(layer: Layer): void {
    this.layer.value = layer;
    if (layer === 'answers' && this.isOnClue) this.select({ row: 0, col: 0 });
  }

  toggle(tool: Tool): void {
    this.tool.value = this.tool.value === tool ? undefined : tool;
  }

  /** Writes a value at the selected place; 0 clears it. */
  put(value: number): void {
    const [draft, place, layer] = [this.draft.value, this.place.value, this.layer.value];
    const refusal = refusalAt(draft.puzzle, place, layer);
    const slot = clueAt(draft.puzzle.size, place);
    const mark = { ...place, value };
    if (refusal) this.refusal.value = refusal;
    else if (slot) this.change(withPuzzleItems(draft, [{ ...slot, value }]));
    else if (layer === 'answers') this.change(withAnswers(draft, [mark]));
    else this.change(withPuzzleItems(withAnswers(draft, [{ ...mark, value: EMPTY }]), [mark]));
  }

  /** Tells whether the key was one for the board. */
  type(key: string): boolean {
    const typed = readKey(this.draft.value.puzzle, this.isOnClue, this.typed, key);
    if (!typed) return false;
    if ('refusal' in typed) this.refusal.value = typed.refusal;
    else this.put(typed.value);
    this.typed = 'text' in typed ? typed.text : '';
    return true;
  }

  private travel(history: History<Draft>): void {
    const [before, after] = [this.draft.value, history.present];
    this.select(
      before.puzzle.size === after.puzzle.size && before.variant === after.variant
        ? this.place.value
        : firstPlace(after),
    );
    if (after === before) return;
    this.view.value = undefined;
    if (!LIVE_TOOLS.includes(this.tool.value)) this.tool.value = undefined;
    this.history.value = history;
  }
}
