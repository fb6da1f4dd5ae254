// A script that was written against a release must still run, and what the release wrote must still be read.
import { describe, expect, test } from 'vitest';
import { flagsOf } from '../../scripts/release/flags.ts';
import { format, parse } from '../../src/index.ts';
import { commandFile, jsonLines, runCommand } from '../support/command.ts';
import { releases } from './releases.ts';

describe.for(releases)('as in $version', (release) => {
  test.for(Object.entries(release.json('flags.json')))('%s has its flags', ([command, flags]) => {
    expect(flagsOf(commandFile, command)).toEqual(expect.arrayContaining(flags));
  });

  test.for(release.json('runs.json'))('$args.0 $args.1 gives its output and status', ({ args, input, status, stdout }) => {
    const run = runCommand(args, { input });
    expect(run.status, run.stderr).toBe(status);
    // A line of JSON may gain keys.
    if (args.includes('--json')) expect(jsonLines(run.stdout)).toMatchObject(jsonLines(stdout));
    else expect(run.stdout).toBe(stdout);
  });

  test('its files and printed links hold the same puzzles', () => {
    const read = (text, options?) => parse(text, options).puzzles.map((puzzle) => JSON.parse(format(puzzle, 'json')));
    for (const { puzzle, link, texts } of release.json('texts.json')) {
      expect(read(new URLSearchParams(link).get('puzzle')), link).toEqual([puzzle]);
      for (const [name, text] of Object.entries(texts)) {
        expect(read(text), text).toEqual([puzzle]);
        expect(read(text, { format: name }), text).toEqual([puzzle]);
      }
    }
  });
});
