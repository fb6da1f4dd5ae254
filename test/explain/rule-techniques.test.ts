// The techniques of cages, regions and odd and even cells, alone and with every other rule.
import { expect, test } from 'vitest';
import type { Puzzle } from '../../src/data/puzzle.ts';
import { Notes } from '../../src/explain/core/notes.ts';
import { atlasOf } from '../../src/explain/core/sites.ts';
import { levelOf } from '../../src/explain/grade.ts';
import { findersFor } from '../../src/explain/repertoire.ts';
import { Scene } from '../../src/explain/telling/scene.ts';
import { stepOf } from '../../src/explain/telling/step.ts';
import { generateDraw } from '../../src/generate/generate.ts';
import type { GenerateOptions } from '../../src/generate/types.ts';
import { compile } from '../../src/model/board.ts';
import { Random } from '../../src/model/random.ts';
import { transformPuzzle } from '../../src/model/symmetry.ts';
import { listTechniques, type Technique } from '../../src/model/techniques.ts';
import { transformGrid } from '../../src/model/turn.ts';
import { explain } from '../../src/solve/explain.ts';
import { rate } from '../../src/solve/rate.ts';
import { checkFinders, randomNotes } from '../support/finders.ts';
import { randomSolution } from '../support/random-puzzles.ts';
import { combinedPuzzle } from '../support/random-rules.ts';
import { replay } from '../support/replay.ts';

const REPEATS = Number(process.env.EXPLAIN_REPEATS ?? 4);
const isOwn = ({ suits }: Technique) => ['cages', 'regions', 'parity'].includes(suits);

test('each is sound on any notes, and follows from its premises', () => {
  const random = new Random('own techniques');
  const frames: Puzzle[] = [
    { size: 5 },
    { size: 5, parks: 1, diagonals: true },
    { size: 6, box: [3, 2] },
    { size: 6, box: [2, 3], parks: 2 },
  ];
  const found = new Set<string>();
  for (let round = 0; round < 12 * REPEATS; round++) {
    const rules = frames[round % frames.length];
    const solution = randomSolution(rules, random);
    const notes = randomNotes(
      combinedPuzzle(rules, solution, 10, random),
      solution,
      15 + random.below(50),
      random,
    );
    for (const id of checkFinders(findersFor(notes.board, 'told', isOwn), notes, solution, 2)) found.add(id);
  }
  expect([...found].sort()).toEqual(
    listTechniques()
      .filter(isOwn)
      .map(({ id }) => id)
      .sort(),
  );
});

test.each<GenerateOptions>([
  { size: 6, box: [3, 2], cages: true, clues: 'none', level: 'medium' },
  { size: 6, parks: 1, cages: true, level: 'hard' },
  { size: 6, regions: true, clues: 'none', level: 'hard' },
  { size: 6, regions: true, cages: true, parity: true, clues: 'none', level: 'easy' },
])('%j is explained to its end, and graded alike when turned', (options) => {
  for (let index = 0; index < REPEATS / 2; index++) {
    const { puzzle, solution } = generateDraw({ ...options, seed: 1 }, index);
    expect(replay(puzzle, explain(puzzle).steps).flat(2)).toEqual(solution.flat());
    const symmetry = 1 + ((4 + index) % 7);
    const turned = transformPuzzle(puzzle, symmetry);
    expect(rate(turned)).toEqual({ ...rate(puzzle), level: options.level });
    expect(levelOf(compile(turned), { solution: transformGrid(solution, symmetry) })).toBe(options.level);
  }
});

test('the rule of 45 counts a house by its heights, whatever its size and parks', () => {
  const cage = (sum: number, ...cols: number[]) => ({ sum, cells: cols.map((col) => ({ row: 0, col })) });
  const atlas = atlasOf(compile({ size: 5, parks: 1, cages: [cage(1, 0, 1), cage(5, 2, 3)] }));
  const [finder] = findersFor(atlas.board, 'told', ({ id }) => id === 'rule-of-45');
  const see = new Scene(atlas, new Notes(atlas.board));
  const found = finder.sites(atlas).flatMap((site) => finder.find(see.notes, site) ?? []);
  expect(found.map((deduction) => stepOf(see, deduction).text)).toEqual([
    'Row 1 adds up to 10. The cages wholly inside add up to 1 + 5 = 6. That leaves out one cell, so r1c5 is 4.',
  ]);
});

test('no two techniques share a code, but for those of one classic rule', () => {
  const codes = listTechniques().flatMap(({ code }) => (/^\d+$/.test(code) ? [] : code));
  expect(codes.filter((code, at) => codes.indexOf(code) < at)).toEqual([]);
});
