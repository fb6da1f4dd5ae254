// The state of the Solver page: the draft in its journal, where the user is typing, and which tool is open.

import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Cell, Grid } from '../../../data/puzzle.ts';
import { solverWords } from '../../../language/areas/app/solver.ts';
import type { Candidates } from '../../../model/step.ts';
import type { Highlights } from '../../board/highlights.ts';
import { clueAt, isSameCell } from '../../board/places.ts';
import type { Journal } from '../../journal/journal.ts';
import { local } from '../../language.ts';
import { type Contents, contentsOf } from './contents.ts';
import { type Draft, hasOwnWork, isEmpty, NO_WORK, withoutAnswers, withPieces } from './draft.ts';
import { type RuleTool, toolOf, toolsOf } from './offered.ts';
import type { Pieces } from './part.ts';
import { ANSWERS, type Pen, PUZZLE, penAt } from './pens.ts';
import { combinationOf, settled } from './rules.ts';
import { cluePlaces, nextPlace } from './typing.ts';

export type Tool = 'hint' | 'steps' | 'solution' | 'candidates' | 'analysis';

/** What a tool lays over the draft on the board. */
export interface View {
  entries?: Grid;
  candidates?: Candidates;
  highlights?: Highlights;
}

/** These follow the puzzle as it is edited. The others would give answers away unasked, so an edit closes them. */
const LIVE_TOOLS: readonly (Tool | undefined)[] = ['candidates', 'analysis'];
const FIRST_CELL = { row: 0, col: 0 };

export class Bench {
  readonly journal: Journal<Draft>;
  readonly draft: ReadonlySignal<Draft>;
  readonly contents: ReadonlySignal<Contents> = computed(() => contentsOf(this.draft.value));
  readonly drawingTools: ReadonlySignal<RuleTool[]> = computed(() =>
    toolsOf(combinationOf(this.draft.value)),
  );
  readonly layer: ReadonlySignal<string> = computed(() => {
    const layers = [ANSWERS, ...this.drawingTools.value.map(({ rule }) => rule)];
    return layers.find((layer) => layer === this.journal.mode.value) ?? PUZZLE;
  });
  readonly place: ReadonlySignal<Cell> = computed(() => {
    const { puzzle, hasFrame } = this.contents.value;
    const { place, on } = this.selection.value ?? {};
    if (place && on === this.boardKey) return place;
    return hasFrame && this.layer.value === PUZZLE ? cluePlaces(puzzle)[0] : FIRST_CELL;
  });
  readonly pen: ReadonlySignal<Pen> = computed(() =>
    penAt(this.contents.value.puzzle, this.place.value, this.layer.value),
  );
  readonly tool: Signal<Tool | undefined> = signal();
  readonly view: Signal<View | undefined> = signal();
  /** Why the last key did nothing. */
  readonly refusal: Signal<string | undefined> = signal();
  private readonly selection: Signal<{ place: Cell; on: string } | undefined> = signal();
  /** The number that is being typed, or the drag that is under way. Each is one step for Undo. */
  private gesture = { typed: '' };

  constructor(journal: Journal<Draft>) {
    this.journal = journal;
    this.draft = journal.state;
    journal.onChange = () => {
      this.gesture = { typed: '' };
      this.view.value = this.refusal.value = undefined;
      if (!LIVE_TOOLS.includes(this.tool.value)) this.tool.value = undefined;
    };
  }

  /** A selection holds only on the kind of board where it was made. */
  private get boardKey(): string {
    const { puzzle, hasFrame } = this.contents.value;
    return `${puzzle.size} ${hasFrame && cluePlaces(puzzle).length}`;
  }

  get drawingTool(): RuleTool | undefined {
    return toolOf(this.layer.value);
  }

  get isOnClue(): boolean {
    return clueAt(this.contents.value.puzzle.size, this.place.value) !== undefined;
  }

  change(draft: Draft): void {
    this.journal.change(draft);
  }

  /**
   * A run through the values of one control is one step. The tool of a rule that has just come on is taken up, but not
   * by someone who is answering: once back on their own variant, they would be typing givens.
   */
  choose(draft: Draft, control?: string): void {
    const before = this.drawingTools.value.map(({ rule }) => rule);
    this.journal.change(draft, control);
    const added = this.drawingTools.value.find(({ rule }) => !before.includes(rule));
    if (added && !draft.pieces[added.rule]?.length && this.layer.value !== ANSWERS)
      this.chooseLayer(added.rule);
  }

  /** Takes away what the present layer holds: the answers, one rule's drawing, or everything. */
  clear(): void {
    const [draft, layer] = [this.draft.value, this.layer.value];
    const { journal } = this;
    const { cleared } = local(solverWords).editor;
    if (layer === ANSWERS) {
      if (hasOwnWork(draft)) journal.replace(withoutAnswers(draft), cleared.answers);
    } else if (layer === PUZZLE) {
      if (!isEmpty(draft)) journal.replace({ ...settled(draft), ...NO_WORK }, cleared.board);
    } else if (draft.pieces[layer]?.length) {
      journal.replace({ ...draft, pieces: { ...draft.pieces, [layer]: [] } }, cleared.drawing);
    }
  }

  select(place: Cell): void {
    this.gesture = { typed: '' };
    this.refusal.value = undefined;
    this.moveTo(place);
  }

  selectNext(): void {
    this.select(nextPlace(this.contents.value.puzzle, this.place.value));
  }

  chooseLayer(layer: string): void {
    this.journal.setMode(layer);
    this.select(layer !== PUZZLE && this.isOnClue ? FIRST_CELL : this.place.value);
  }

  toggle(tool: Tool): void {
    this.tool.value = this.tool.value === tool ? undefined : tool;
  }

  /** Writes a value at the selected place. With none it erases. */
  put(value?: number): void {
    this.gesture = { typed: '' };
    this.write(value);
  }

  /** Tells whether the key was one for the board. */
  type(key: string): boolean {
    const { typed } = this.gesture;
    const read = this.pen.value.read(typed, key);
    if (read && 'refusal' in read) this.refusal.value = read.refusal;
    else if (read) {
      if (typed === '' || read.text.length <= 1) this.gesture = { typed: '' };
      this.write(read.value);
      this.gesture.typed = read.text;
    }
    return read !== undefined;
  }

  /** A tap on the selected cell, which may be close to its edge with a neighbour. */
  tap(neighbour?: Cell): void {
    const { tap, between } = this.drawingTool ?? {};
    const cell = this.place.value;
    this.select(cell);
    if (between && neighbour) this.draw((pieces) => between(pieces, cell, neighbour));
    else if (tap) this.draw((pieces) => tap(pieces, cell));
  }

  /** Drags from the selected cell to another, a neighbour at a time, however fast the pointer was. */
  dragTo(target: Cell): void {
    const cross = this.drawingTool?.drag ?? this.drawingTool?.between;
    if (this.gesture.typed) this.gesture = { typed: '' };
    batch(() => {
      for (let from = this.place.value; !isSameCell(from, target); from = this.place.value) {
        const [down, right] = [target.row - from.row, target.col - from.col];
        const isUpright = Math.abs(down) > Math.abs(right);
        const to = isUpright
          ? { ...from, row: from.row + Math.sign(down) }
          : { ...from, col: from.col + Math.sign(right) };
        if (cross) this.draw((pieces) => cross(pieces, from, to));
        this.moveTo(to);
      }
    });
  }

  private moveTo({ row, col }: Cell): void {
    this.selection.value = { place: { row, col }, on: this.boardKey };
  }

  private draw(change: (pieces: Pieces) => Pieces): void {
    this.continueGesture(withPieces(this.draft.value, this.layer.value, change));
  }

  private write(value?: number): void {
    const written = this.pen.value.write(this.draft.value, value);
    this.refusal.value = typeof written === 'string' ? written : undefined;
    if (typeof written !== 'string') this.continueGesture(written);
  }

  private continueGesture(draft: Draft): void {
    const { gesture } = this;
    this.journal.change(draft, gesture);
    this.gesture = gesture;
  }
}
