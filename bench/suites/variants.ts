// Killer and Jigsaw Sudokus, solved and proved unique.
import type { Puzzle } from '../../src/index.ts';
import { readCorpus } from '../../test/support/corpus.ts';
import { type Row, type Suite, spread, timeWarm } from '../harness.ts';
import { timeBoth } from '../libraries.ts';
import { type InteractiveSolver, ISS, loadInteractiveSolver } from '../peers/interactive-sudoku-solver.ts';

const PUBLISHED = ['published-killer', 'published-jigsaw'];
/** Collections that come with the peer. */
const HARDEST = { TAREK_ALL: "Tarek's killers", EXTREME_KILLERS: 'extreme killers' };
const MOST_OF_THE_HARDEST = 21;

/** The last of so many passes is timed, on all sides. They must agree on every answer. */
function compare(name: string, puzzles: Puzzle[], peer: InteractiveSolver | undefined, passes: number): Row {
  const answers = new Map<Puzzle, number[] | undefined>();
  const prepared = puzzles.map((puzzle) => ({ puzzle, own: peer?.prepare(puzzle) }));
  const theirs =
    peer && timeWarm(prepared, ({ puzzle, own }) => answers.set(puzzle, peer.uniqueSolution(own)), passes);
  const times = Array.from({ length: passes }, () =>
    timeBoth(
      puzzles,
      (library, puzzle) => library.check(puzzle),
      ({ grids }, puzzle) => String(grids) === String(answers.get(puzzle) ?? grids[0]),
    ),
  );
  return { work: `Check ${name} (${puzzles.length})`, ...times[passes - 1], peer: ISS, theirs };
}

export const suite: Suite = async function* (): AsyncIterable<Row> {
  const peer = await loadInteractiveSolver();
  for (const name of PUBLISHED) yield compare(name, readCorpus(name), peer, 5);
  if (!peer) return;
  for (const [collection, name] of Object.entries(HARDEST)) {
    yield compare(name, spread(peer.killers(collection), MOST_OF_THE_HARDEST), peer, 1);
  }
};
