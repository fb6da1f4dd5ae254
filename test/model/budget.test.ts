import { expect, it } from 'vitest';
import { Budget } from '../../src/model/budget.ts';

it.each([
  ['timeout', 'timeoutMs'],
  ['timeoutMS', 'timeoutMs'],
  ['timeLimit', 'timeoutMs'],
  ['max_nodes', 'maxNodes'],
])('refuses the misspelt limit %s', (key, meant) => {
  expect(() => Budget.from({ [key]: 5 })).toThrow(`unknown option "${key}": did you mean "${meant}"?`);
});

it('takes null options as none, and shows a limit that is text as text', () => {
  expect(Budget.from(JSON.parse('null')).deadline).toBe(Number.POSITIVE_INFINITY);
  expect(() => Budget.from(JSON.parse('{"timeoutMs":"5"}'))).toThrow('not "5"');
});
