// Killer and Jigsaw Sudokus, solved and proved unique. The last release knows neither, so it has no column here.
import type { Grid, Puzzle } from '../../src/index.ts';
import { readCorpus } from '../../test/support/corpus.ts';
import { type Row, type Suite, spread, timeWarm } from '../harness.ts';
import { library } from '../libraries.ts';
import { type InteractiveSolver, ISS, loadInteractiveSolver } from '../peers/interactive-sudoku-solver.ts';

const PUBLISHED = ['published-killer', 'published-jigsaw'];
/** Collections that come with the peer. */
const HARDEST = { TAREK_ALL: "Tarek's killers", EXTREME_KILLERS: 'extreme killers' };
const MOST_OF_THE_HARDEST = 21;

/** The last of so many passes is timed, on both sides. They must agree on every answer. */
function compare(name: string, puzzles: Puzzle[], peer: InteractiveSolver | undefined, passes: number): Row {
  const answers = new Map<Puzzle, number[] | undefined>();
  const prepared = puzzles.map((puzzle) => ({ puzzle, own: peer?.prepare(puzzle) }));
  const theirs =
    peer && timeWarm(prepared, ({ puzzle, own }) => answers.set(puzzle, peer.uniqueSolution(own)), passes);
  const found = new Map<Puzzle, Grid[]>();
  const ours = timeWarm(puzzles, (puzzle) => found.set(puzzle, library.check(puzzle).grids), passes);
  for (const [puzzle, answer] of answers) {
    if (answer && String(found.get(puzzle)) !== String(answer))
      throw new Error(`a wrong answer for ${JSON.stringify(puzzle)}`);
  }
  return { work: `Check ${name} (${puzzles.length})`, ours, peer: ISS, theirs };
}

export const suite: Suite = async function* (): AsyncIterable<Row> {
  const peer = await loadInteractiveSolver();
  for (const name of PUBLISHED) yield compare(name, readCorpus(name), peer, 5);
  if (!peer) return;
  for (const [collection, name] of Object.entries(HARDEST)) {
    yield compare(name, spread(peer.killers(collection), MOST_OF_THE_HARDEST), peer, 1);
  }
};
