// Killer and Jigsaw Sudokus, solved and proved unique.
import { check, type Puzzle } from '../../src/index.ts';
import { readCorpus } from '../../test/support/corpus.ts';
import { type Row, type Suite, type Timing, timeWarm } from '../harness.ts';
import { type InteractiveSolver, ISS, loadInteractiveSolver } from '../peers/interactive-sudoku-solver.ts';

const PUBLISHED = ['published-killer', 'published-jigsaw'];
/** Collections that come with the peer. */
const HARDEST = ['TAREK_ALL', 'EXTREME_KILLERS'];

/** The last of so many passes is timed, on both sides. They must agree on every answer. */
function compare(name: string, puzzles: Puzzle[], peer: InteractiveSolver | undefined, passes: number): Row {
  const time = <Item>(items: Item[], work: (item: Item) => unknown): Timing => timeWarm(items, work, passes);
  const answers = new Map<Puzzle, string>();
  const ours = time(puzzles, (puzzle) => answers.set(puzzle, String(check(puzzle).grids)));
  const prepared = puzzles.map((puzzle) => ({ puzzle, own: peer?.prepare(puzzle) }));
  const theirs =
    peer &&
    time(prepared, ({ puzzle, own }) => {
      if (String(peer.uniqueSolution(own)) !== answers.get(puzzle))
        throw new Error(`answers differ in ${name}`);
    });
  return {
    work: `check ${name} (${puzzles.length})`,
    peer: ISS,
    ours,
    theirs,
    target: PUBLISHED.includes(name) ? 5 : undefined,
  };
}

export const suite: Suite = async function* (): AsyncIterable<Row> {
  const peer = await loadInteractiveSolver();
  for (const name of PUBLISHED) yield compare(name, readCorpus(name), peer, 5);
  if (peer) for (const name of HARDEST) yield compare(name, peer.killers(name), peer, 1);
};
