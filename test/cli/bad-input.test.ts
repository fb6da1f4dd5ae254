import { expect, test } from 'vitest';
import { jsonLines, projectFolder, runCommand } from '../support/command.ts';
import { CONTRADICTORY, SAMPLE } from '../support/sample.ts';

const PUZZLE = JSON.stringify(SAMPLE);
const list = (length, first = 0) => JSON.stringify([first, ...new Array(length - 1).fill(0)]);

test.for([
  [['solve', list(27)], /27 clues/],
  [['solve', list(28, 9)], /top clue 1 is 9.*7×7/],
  [['solve', '{"size":2,"givens":[[1,0],[0]]}'], /row 2 of givens has 1 cell/],
  [['solve', list(16, 1.5)], /1\.5/],
  [['check', '{"size":2,"top":[1.5,0]}'], /top clue 1 is 1\.5/],
  [['count', '{"size":1000}'], /size is 1000/],
  [['solve', '{"size":6,"box":[2,2]}'], /box does not tile/],
  [['solve', '{"size":4,"top":[1,2'], /cut off|ends|not closed/],
  [['solve', PUZZLE, 'missing.json'], /cannot read missing.json: there is no such file/],
  [['solve', 'puzzles'], /"puzzles" is neither a file nor a puzzle/],
  [['solve', '734'], /use --number 734/],
  [['solve', projectFolder], /it is a folder/],
  [['solve'], /empty/],
  [['solve', ''], /empty/],
  [['solve', '--number', '3001'], /1 to 3000/],
  [['solve', PUZZLE, '--jobs', '0'], /--jobs.*from 1 to/],
  [['solve', PUZZLE, '--timeout', 'soon'], /--timeout.*above 0/],
  [['solve', PUZZLE, '--shard', '0/4'], /--shard.*from 1 to N/],
  [['solve', PUZZLE, '--order', 'sideways'], /clockwise, tblr or trbl/],
  [['solve', PUZZLE, '--jsno'], /unknown option.*--json/],
  [['slove'], /unknown command.*solve/],
  [['verify', PUZZLE], /give one with --grid/],
  [['verify', PUZZLE, '--grid', 'answer.txt'], /cannot read answer.txt/],
  [['verify', PUZZLE, '--grid', '[[1]]'], /--grid: .*1 row/],
  [['verify', '--grid', '-'], /cannot both come from standard input/],
  [['convert', '{"size":4,"parks":1}', '--to', 'towers'], /park/],
  [['convert', PUZZLE, '--to', 'docx'], /"docx", but must be json/],
  [['generate', '--size', '2', '--level', 'extreme'], /2×2 is always easy/],
  [['generate', '--size', '4', '--parks', '4'], /parks is 4/],
  [['generate', '--size', '5', '--level', 'fiendish'], /"fiendish", but must be easy/],
  [['split', PUZZLE], /--parts/],
])('%j gets one line that says %s', ([args, cause]) => {
  const run = runCommand(args);
  expect(run).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(/^error: .*\n$/) });
  expect(run.stderr).toMatch(cause);
});

test('a bad record names its line, keeps its id and its place, and does not stop the rest', () => {
  const input = [
    CONTRADICTORY,
    '{"id":"b","size":99}',
    '{"size":4,"top":[',
    `{"id":7,${PUZZLE.slice(1)}`,
  ].join('\n');
  const run = runCommand(['solve', '--json'], { input });
  expect(jsonLines(run.stdout)).toMatchObject([
    { status: 'unsolvable' },
    { id: 'b', status: 'error', message: expect.stringMatching(/^line 2: size is 99/) },
    { status: 'error', message: expect.stringMatching(/^line 3: /) },
    { id: 7, status: 'solved' },
  ]);
  expect(run.status).toBe(2);
});
