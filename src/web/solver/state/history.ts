export interface History<State> {
  past: readonly State[];
  present: State;
  future: readonly State[];
}

const LONGEST_PAST = 500;

export function startedAt<State>(present: State): History<State> {
  return { past: [], present, future: [] };
}

/** A change that changes nothing is not worth an undo. */
export function changedTo<State>(history: History<State>, present: State): History<State> {
  if (JSON.stringify(present) === JSON.stringify(history.present)) return history;
  return { past: [...history.past, history.present].slice(-LONGEST_PAST), present, future: [] };
}

export function undone<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
}

export function redone<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1) };
}
