// The draft on a page, with all that keeps it from being lost. Undo goes back step by step, also after a reload. Beside
// that, the last state of each recent draft stays on file, so that neither a long session nor another tab can push a
// replaced draft out of reach. Tabs on the same draft follow each other; tabs on different drafts leave each other be.
import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import {
  type Filed,
  type Keeping,
  type Revision,
  readDrafts,
  readHistory,
  writeDrafts,
  writeHistory,
} from './archive.ts';
import { changedTo, type History, redone, startedAt, undone } from './history.ts';

export function isSame(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

export class Journal<State> {
  readonly history: Signal<History<Revision<State>>>;
  readonly state: ReadonlySignal<State> = computed(() => this.history.value.present.state);
  readonly mode: Signal<string | undefined>;
  /** The other drafts on file, the latest first. */
  readonly earlier: ReadonlySignal<Filed<State>[]> = computed(() =>
    this.drafts.value.filter(({ id, state }) => id !== this.id && !this.keeping.isEmpty(state)),
  );
  /** What took away the work that was here a step ago, for as long as Undo would bring it back. */
  readonly loss: Signal<string | undefined> = signal();
  /** Called after each change of the state, from wherever it came. */
  onChange?: () => void;
  private readonly keeping: Keeping<State>;
  private readonly drafts: Signal<Filed<State>[]>;
  private run: unknown;

  /** Opens the draft with this id, or else the latest. Nothing is written until something changes. */
  constructor(keeping: Keeping<State>, wanted?: string) {
    this.keeping = keeping;
    const drafts = readDrafts(keeping);
    const blank = { id: newId(), state: keeping.blank };
    const { id, state, mode }: Filed<State> = drafts.find(({ id }) => id === wanted) ?? drafts[0] ?? blank;
    const stored = readHistory(keeping);
    const history = stored?.present.id === id ? stored : startedAt({ id, state });
    this.history = signal(isSame(history.present.state, state) ? history : changedTo(history, { id, state }));
    this.drafts = signal(drafts);
    this.mode = signal(mode);
  }

  get id(): string {
    return this.history.value.present.id;
  }

  /** Changes in a row with the same `run`, such as the cells of one drag, are one step for Undo. */
  change(state: State, run?: unknown): void {
    this.step({ id: this.id, state }, run);
  }

  /** Starts another draft. `news` says what happened, and is shown if there was work on the page. */
  replace(state: State, news: string, run?: unknown): void {
    if (isSame(state, this.state.value)) return;
    const isRerun = run !== undefined && run === this.run;
    const loss = isRerun ? this.loss.value : this.keeping.isEmpty(this.state.value) ? undefined : news;
    this.step({ id: isRerun ? this.id : newId(), state }, run, loss);
  }

  reopen({ id, state }: Revision<State>): void {
    this.step({ id, state });
  }

  undo(): void {
    this.travel(undone(this.history.value));
  }

  redo(): void {
    this.travel(redone(this.history.value));
  }

  setMode(mode: string): void {
    if (mode === this.mode.value) return;
    this.mode.value = mode;
    this.file(this.history.value.present);
  }

  /** Takes in what another tab has stored. */
  catchUp(): void {
    const drafts = readDrafts(this.keeping);
    const mine = drafts.find(({ id }) => id === this.id);
    this.drafts.value = drafts;
    if (!mine || isSame(mine.state, this.state.value)) return;
    this.run = this.loss.value = undefined;
    this.history.value = changedTo(this.history.value, { id: mine.id, state: mine.state });
    this.onChange?.();
  }

  private step(next: Revision<State>, run?: unknown, loss?: string): void {
    const history = this.history.value;
    if (isSame(next, history.present)) return;
    const from = run !== undefined && run === this.run ? undone(history) : history;
    // A run that ends where it began leaves no step behind.
    if (isSame(next, from.present)) this.travel({ ...from, future: [] });
    else this.travel(changedTo(from, next), run, loss);
  }

  private travel(history: History<Revision<State>>, run?: unknown, loss?: string): void {
    const before = this.history.value;
    if (history === before) return;
    this.run = run;
    batch(() => {
      this.history.value = history;
      this.loss.value = loss;
      this.onChange?.();
      this.file(before.present.id === history.present.id ? before.present : history.present);
    });
    writeHistory(this.keeping, history);
  }

  /** `known` is what should be on file for this draft. Anything else is another tab's work, and is kept too. */
  private file(known: Revision<State>): void {
    const others = readDrafts(this.keeping).flatMap((draft) => {
      if (this.keeping.isEmpty(draft.state)) return [];
      if (draft.id !== known.id) return [draft];
      return isSame(draft.state, known.state) ? [] : [{ ...draft, id: newId() }];
    });
    const drafts = [{ ...this.history.value.present, mode: this.mode.value, time: Date.now() }, ...others];
    writeDrafts(this.keeping, drafts);
    this.drafts.value = drafts;
  }
}
