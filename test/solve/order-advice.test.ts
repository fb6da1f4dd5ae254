import { expect, it } from 'vitest';
import { parse } from '../../src/solve/parse.ts';

const TBLR = '3 2 2 1 1 2 2 3 3 2 3 1 1 2 2 4\n';
const CLOCKWISE = '3 2 2 1 1 2 2 4 3 2 2 1 1 3 2 3\n';

function adviceOn(text: string) {
  return parse(text).warnings.filter((warning) => warning.includes('the list has'));
}

it('finds a list in another order deep in a file', () => {
  expect(adviceOn(TBLR.repeat(40) + CLOCKWISE)).toEqual([
    expect.stringMatching(/^line 41: .*the order clockwise/),
  ]);
});

it('does not repeat itself for a whole file in another order', () => {
  expect(adviceOn(CLOCKWISE.repeat(40))).toHaveLength(3);
});

it('holds only counting clues to the limit on facing ones', () => {
  // Each clue is the height next to it, in clockwise order.
  const list = '3 1 4 2 2 3 4 1 1 3 2 4 4 1 2 3';
  expect(adviceOn(`Mixed information\n${list}`)).toEqual([expect.stringMatching(/the order clockwise/)]);
});
