import { beforeEach, expect, it } from 'vitest';
import { Journal } from '../../src/web/journal/journal.ts';
import { stubStorage } from '../support/bench.ts';

const TEXTS = {
  key: 'texts',
  blank: '',
  isEmpty: (text) => text === '',
  read: (stored) => (typeof stored === 'string' ? stored : undefined),
  migrate: ({ text }) => [{ state: text }],
};
let stored: Map<string, string>;
beforeEach(() => {
  stored = stubStorage();
});

const open = (id?: string) => new Journal<string>(TEXTS, id);
const earlier = (journal) => journal.earlier.value.map(({ state }) => state);

function after(journal, ...moves: ('undo' | 'redo')[]) {
  for (const move of moves) journal[move]();
  return journal.state.value;
}

it('undoes and redoes across reloads, and leaves the mode alone', () => {
  open().change('a');
  open().setMode('answers');
  open().replace('b', 'Replaced.');
  expect([after(open(), 'undo'), after(open(), 'undo'), after(open(), 'redo', 'redo')]).toEqual([
    'a',
    '',
    'b',
  ]);
  expect(open().mode.value).toBe('answers');
});

it('reports a loss only while there is one to undo', () => {
  const journal = open();
  journal.replace('a', 'Replaced.');
  journal.replace('a', 'Replaced.');
  expect(journal.loss.value).toBeUndefined();
  journal.replace('b', 'Replaced.');
  expect(journal.loss.value).toBe('Replaced.');
  journal.change('bc');
  expect(journal.loss.value).toBeUndefined();
});

it('makes one step of a run, and none of a run that returns', () => {
  const journal = open();
  journal.change('a');
  for (const text of ['ab', 'abc', 'a']) journal.change(text, 'size');
  expect(journal.history.value.past).toHaveLength(1);
  for (const text of ['x', 'y']) journal.replace(text, 'Replaced.', 'paste');
  expect([journal.loss.value, earlier(journal), after(journal, 'undo')]).toEqual(['Replaced.', ['a'], 'a']);
});

it('keeps a replaced draft when its step has left the bounded history', () => {
  const journal = open();
  journal.change('precious');
  journal.replace('new', 'Replaced.');
  for (let step = 0; step < 60; step++) journal.change(String(step).repeat(5000));
  expect(stored.get('skyscrapers:texts-history').length).toBeLessThan(270_000);
  const reloaded = open();
  expect(reloaded.history.value.past.length).toBeLessThan(60);
  reloaded.reopen(reloaded.earlier.value[0]);
  expect([reloaded.state.value, earlier(reloaded)]).toEqual(['precious', ['59'.repeat(5000)]]);
});

it('keeps a draft that was undone and then typed over', () => {
  const journal = open();
  journal.change('a');
  journal.replace('b', 'Replaced.');
  journal.undo();
  journal.change('aa');
  expect(earlier(open())).toEqual(['b']);
});

it('lets tabs on one draft follow each other, and tabs on two keep their own', () => {
  const one = open();
  one.change('a');
  const other = open();
  other.change('ab');
  one.catchUp();
  expect(one.state.value).toBe('ab');
  other.replace('x', 'Replaced.');
  one.catchUp();
  one.change('abc');
  other.change('xy');
  expect([open(one.id).state.value, open(other.id).state.value]).toEqual(['abc', 'xy']);
});

it('keeps both sides when a tab has missed the other’s change', () => {
  const one = open();
  one.change('a');
  open().change('ab');
  one.change('ac');
  expect([open().state.value, earlier(open())]).toEqual(['ac', ['ab']]);
});

it('writes nothing on opening, and reads what it can of damaged storage', () => {
  stored.set('skyscrapers:texts', '{"version":99}');
  expect([open().state.value, [...stored.values()]]).toEqual(['', ['{"version":99}']]);
  stored.set(
    'skyscrapers:texts',
    '{"version":2,"drafts":[null,{"id":"1","state":5},{"id":"2","state":"b"}]}',
  );
  stored.set('skyscrapers:texts-history', '{"version":1,"past":7,"present":{"id":"2","state":"a"}}');
  expect([open().state.value, after(open(), 'undo')]).toEqual(['b', 'a']);
});
