export interface History<State> {
  past: readonly State[];
  present: State;
  future: readonly State[];
}

const MOST_STEPS = 500;
/** A browser stores about five million characters for the whole app, and this is written at every key. */
const MOST_CHARACTERS = 250_000;

export function startedAt<State>(present: State): History<State> {
  return { past: [], present, future: [] };
}

export function changedTo<State>({ past, present }: History<State>, next: State): History<State> {
  return { past: [...past, present].slice(-MOST_STEPS), present: next, future: [] };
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

/** The steps nearest to the present, as many as there is room to store. */
export function abridged<State>({ past, present, future }: History<State>): History<State> {
  let room = MOST_CHARACTERS;
  let reach = 0;
  for (; reach < Math.max(past.length, future.length); reach++) {
    room -= JSON.stringify([past.at(-1 - reach), future[reach]]).length;
    if (room < 0 && reach > 0) break;
  }
  return { past: past.slice(Math.max(0, past.length - reach)), present, future: future.slice(0, reach) };
}
