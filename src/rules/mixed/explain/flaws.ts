// A mixed clue fails when both of its readings do.
import { type FlawFinder, wrongTotal } from '../../../explain/line/clue-flaw.ts';
import { rankOf } from '../../../model/board.ts';

const neitherReading: FlawFinder = (board, view, clue) => {
  // The first building stands no further back than the first lot that cannot be a park.
  const last = board.parks > 0 ? view.findIndex((mask, at) => at === board.parks || (mask & 1) === 0) : 0;
  if (view.some((mask, at) => at <= last && (mask >>> rankOf(board, clue)) & 1)) return undefined;
  const count = wrongTotal(board, view, clue);
  return count && ((...scene) => ({ kind: 'neitherReading', clue: scene[1], count: count(...scene) }));
};

export default neitherReading;
