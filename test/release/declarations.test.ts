// A program that was written against a release must still compile.
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { exportsOf, programOf, reachedFrom } from '../../scripts/release/declarations.ts';
import { breakingChanges } from './compatibility.ts';
import { releases } from './releases.ts';

const ENTRIES = Object.entries(manifest.exports)
  .filter(([, target]) => target.types)
  .map(([entry, { types }]) => ({
    name: entry.replace('.', manifest.name),
    source: join(import.meta.dirname, '../..', types.replace('dist/lib', 'src').replace('.d.ts', '.ts')),
  }));

const BEFORE = `
  export interface Options { limit?: number; order?: 'a' | 'b'; onStep?: (step: number) => void }
  export type Result = { status: 'done'; rows: number[][]; note?: string } | { status: 'failed' };
  export declare function run(input: number[], options?: Options): Generator<Result, void>;
  export declare function technique(): 'hidden-single' | 'x-wing';
  export declare class Meter { private hidden; constructor(start?: number); read(): number }
  export declare function use(meter: Meter): void;`;

/** A change to BEFORE, and the fault that it is. */
const CHANGES: [from: string, to: string, fault?: string][] = [
  ['limit?: number', 'limit?: number | bigint; more?: true'],
  ['input: number[]', 'input: readonly number[]'],
  ['options?: Options', 'options?: Options | null, more?: 1'],
  ['note?: string', 'note: string; more: number'],
  ["'x-wing'", "'x-wing' | 'swordfish'"],
  ['read(): number', 'read(): number; reset(): void'],
  ['function technique', 'function other', 'technique has gone'],
  ['limit?: number; ', '', 'run(2).limit has gone'],
  ['limit?:', 'limit:', 'run(2).limit has lost undefined'],
  ['limit?: number', 'limit?: number; more: true', 'run(2).more is now required'],
  ["'a' | 'b'", "'a'", 'run(2).order has lost "b"'],
  ['step: number', 'step: string', 'run(2).onStep(1) was number, and is string'],
  [', options?: Options', '', 'run(2) has gone'],
  ['start?: number', 'start: number | undefined', 'Meter needs more arguments'],
  ['; note?: string', '', 'run()[].note has gone'],
  ['rows:', 'rows?:', 'run()[].rows may now be undefined'],
  ['rows: number[][]', 'rows: string[][]', 'run()[].rows[][] was number, and is string'],
  ['rows: number[][]', 'rows: readonly number[][]', 'run()[].rows was number[][], and is readonly number[][]'],
  ["'failed'", "'failed' | 'late'", 'run()[].status may now be "late"'],
  [" | 'x-wing'", '', 'technique() has lost "x-wing"'],
  ['read()', 'private read()', 'Meter().read has gone'],
];

const sample = (name) => join(import.meta.dirname, `${name}.d.ts`);
const pinned = releases.flatMap((release) =>
  ENTRIES.map((entry) => ({ ...entry, release, file: release.file(`${entry.name.replaceAll('/', '-')}.d.ts`) })),
);
const program = programOf([...ENTRIES.map(({ source }) => source), ...pinned.map(({ file }) => file)], {
  [sample('before')]: BEFORE,
  ...Object.fromEntries(CHANGES.map(([from, to], at) => [sample(at), BEFORE.replace(from, to)])),
});

test('every entry point that was released is still there', () => {
  const files = releases.flatMap((release) => release.filesEnding('.d.ts'));
  expect(pinned.map(({ file }) => file)).toEqual(expect.arrayContaining(files));
});

test.for(pinned.filter(({ file }) => program.getSourceFile(file)))(
  '$name keeps the declarations of $release.version',
  ({ file, source }) => expect(breakingChanges(program, file, source)).toEqual([]),
);

test.for(ENTRIES)('$name exports the types that its declarations mention', ({ source }) => {
  const exported = [...exportsOf(program, source).values()];
  const within = new Set([...exported, ...exportsOf(program, ENTRIES[0].source).values()]);
  const missing = [...reachedFrom(program, exported)]
    .filter((symbol) => symbol.flags & ts.SymbolFlags.Type && !within.has(symbol))
    .map(({ name, declarations }) => `${name} (${declarations[0].getSourceFile().fileName.split('/src/').at(-1)})`);
  expect(missing).toEqual([]);
});

describe('the comparison', () => {
  test.for(CHANGES.map(([from, to, fault], at) => ({ from, to, fault, at })))(
    'of $from with $to finds $fault',
    ({ from, fault, at }) => {
      expect(BEFORE).toContain(from);
      const faults = breakingChanges(program, sample('before'), sample(at));
      if (fault) expect(faults).toContain(fault);
      else expect(faults).toEqual([]);
    },
  );
});
