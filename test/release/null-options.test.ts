// Programs pass `null` for "no options", as JSON does.
import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import { createWorksheet, drawSvg } from '../../src/print/index.ts';
import { CLOCKWISE, SAMPLE, SOLUTION } from '../support/sample.ts';

const { PuzzleError } = library;
const functions = { ...library, createWorksheet, drawSvg };
const isClass = (work) => /^class\b/.test(String(work));

/** The arguments that come before the options. */
const OPTIONAL = {
  ...Object.fromEntries(
    'analyze check count drawSvg explain hint rate rounds solutions solve trueCandidates walkthrough'
      .split(' ')
      .map((name) => [name, [SAMPLE]]),
  ),
  solvePuzzle: [JSON.parse(CLOCKWISE)],
  parse: [CLOCKWISE],
  parseGrid: [JSON.stringify(SOLUTION)],
  drawFrame: [SAMPLE, SOLUTION],
  Budget: [],
  RecordReader: [],
};

function call(name, args) {
  const result = isClass(functions[name]) ? new functions[name](...args) : functions[name](...args);
  if (name === 'RecordReader') return [...result.push(CLOCKWISE), ...result.end()];
  return result?.next ? [...result] : result;
}

test.for(Object.entries(OPTIONAL))('%s takes null as no options', ([name, args]) => {
  expect(call(name, [...args, null])).toEqual(call(name, args));
});

test.for(Object.entries({ generate: [], generateBatch: [], split: [SAMPLE], createWorksheet: [[SAMPLE]] }))(
  '%s needs its options, and says so',
  ([name, args]) => expect(() => call(name, [...args, null, 1])).toThrow(PuzzleError),
);
