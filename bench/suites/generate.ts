// Generation beside Simon Tatham's Towers. Each of its puzzles is rated, and we make puzzles of those levels.
import { optionsOfKind } from '../../src/generate/offers/offers.ts';
import { type GenerateOptions, generate, generateBatch, type Level, parse, rate } from '../../src/index.ts';
import {
  type Comparison,
  type Figure,
  findProgram,
  millisecondsOf,
  runPeer,
  type Suite,
  summarize,
  type Timing,
  timeEach,
} from '../harness.ts';
import { COMMAND } from '../libraries.ts';

const GRADES = ['h', 'x', 'u'] as const;
type Grade = (typeof GRADES)[number];

/** For when Towers is missing, or finishes no puzzle in its time. */
const USUAL_LEVELS: Record<Grade, Level> = { h: 'hard', x: 'expert', u: 'extreme' };
const SIZES = [
  { size: 7, peerSeconds: 1.5 },
  { size: 8, peerSeconds: 2 },
  { size: 9, peerSeconds: 3 },
];
const PUZZLES = 24;
const BATCH = 100;

interface PeerSample {
  timing: Timing;
  levels: Level[];
}

function startUpOf(program: string): number {
  return Math.min(
    ...Array.from({ length: 10 }, () => runPeer(program, ['--generate', '1', '3de']).milliseconds),
  );
}

/**
 * One process a puzzle, to see the slowest. Towers now and then takes far longer than usual, so no puzzle gets
 * more than a third of the time. One that is cut off counts with its time so far.
 */
function sampleTowers(program: string, size: number, grade: Grade, seconds: number): PeerSample {
  const startUp = startUpOf(program);
  const times: number[] = [];
  const levels: Level[] = [];
  for (let spent = 0; times.length < PUZZLES && spent < seconds * 1000; ) {
    const id = `${size}d${grade}#${times.length}`;
    const run = runPeer(program, ['--generate', '1', id], '', Math.round((seconds * 1000) / 3));
    times.push(Math.max(0, run.milliseconds - startUp));
    spent += run.milliseconds;
    if (run.timedOut) continue;
    const { level } = rate(parse(run.output).puzzles[0]);
    if (!level) throw new Error(`Towers' puzzle ${run.output.trim()} has no level`);
    levels.push(level);
  }
  return { timing: { ...summarize(times), capped: levels.length < times.length }, levels };
}

function levelShares(levels: readonly Level[]): string {
  const share = (level: Level): number =>
    (100 * levels.filter((other) => other === level).length) / levels.length;
  return [...new Set(levels)].map((level) => `${Math.round(share(level))}% ${level}`).join(', ');
}

function compare(size: number, grade: Grade, sample: PeerSample | undefined): Comparison {
  const rated = sample?.levels.length ? sample.levels : [USUAL_LEVELS[grade]];
  const rounds = Math.ceil(PUZZLES / rated.length);
  const levels = Array.from({ length: rounds }, () => rated).flat();
  const ours = timeEach([...levels.entries()], ([seed, level]) => generate({ size, level, seed }));
  const work = `Generate ${size}×${size}, grade ${grade} (${levelShares(rated)})`;
  return { work, peer: 'sgt-towers', ours, theirs: sample?.timing };
}

/** Easy puzzles are so quick that both sides make a batch. The command's row counts each side's start too. */
function* compareEasy(size: number, program: string | undefined): Generator<Comparison> {
  const perPuzzle = (milliseconds: number): Timing => ({ mean: milliseconds / BATCH });
  const run = program && runPeer(program, ['--generate', String(BATCH), `${size}de#batch`]);
  const work = `Generate ${BATCH} easy ${size}×${size}`;
  yield {
    work: `${work} in one process, without its start`,
    peer: 'sgt-towers',
    ours: perPuzzle(millisecondsOf(() => [...generateBatch({ size, level: 'easy', seed: 'batch' }, BATCH)])),
    theirs: run ? perPuzzle(run.milliseconds - startUpOf(program)) : undefined,
  };
  const flags = `generate --size ${size} --level easy --count ${BATCH} --seed batch --json --jobs 1`;
  const own = runPeer(process.execPath, [COMMAND, ...flags.split(' ')]);
  if (own.status !== 0) throw new Error(`${flags} ended with status ${own.status}`);
  yield {
    work: `${work}, the whole command`,
    peer: 'sgt-towers',
    ours: perPuzzle(own.milliseconds),
    theirs: run ? perPuzzle(run.milliseconds) : undefined,
  };
}

const WITH_OWN_RULES = { 'killer-sudoku': 'Killer Sudoku', 'jigsaw-sudoku': 'Jigsaw Sudoku' };

function* mediumSudokus(): Generator<Figure> {
  for (const [name, title] of Object.entries(WITH_OWN_RULES)) {
    const options: GenerateOptions = { ...optionsOfKind(name, 9), level: 'medium' };
    const { mean, slowest = mean } = timeEach([...Array(PUZZLES).keys()], (seed) =>
      generate({ ...options, seed }),
    );
    yield { work: `Generate a medium 9×9 ${title}, mean`, value: mean, unit: 'ms' };
    yield { work: `The slowest of those ${PUZZLES}`, value: slowest, unit: 'ms' };
  }
}

export const suite: Suite = function* () {
  const program = findProgram('sgt-towers');
  for (const level of Object.values(USUAL_LEVELS)) {
    for (let seed = 0; seed < 5; seed++) generate({ size: 6, level, seed });
  }
  Array.from(generateBatch({ size: 6, level: 'easy', seed: 'warm-up' }, BATCH));
  for (const { size, peerSeconds } of SIZES) {
    yield* compareEasy(size, program);
    for (const grade of GRADES) {
      yield compare(size, grade, program ? sampleTowers(program, size, grade, peerSeconds) : undefined);
    }
  }
  yield* mediumSudokus();
};
