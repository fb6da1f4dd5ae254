import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { preload } from '../../src/node/code-cache.ts';
import { scratchFolder } from '../support/command.ts';

test('the cache holds no path, and is not used for other code of the same length', () => {
  const folder = scratchFolder();
  const file = join(folder, 'core.cjs');
  const load = (word: string) => {
    writeFileSync(file, `exports.word = '${word}';`);
    preload(file)();
    return createRequire(file)(file).word;
  };
  expect(['old', 'old', 'new'].map(load)).toEqual(['old', 'old', 'new']);
  const cache = readdirSync(folder).find((name) => name.endsWith('.cache'));
  expect(readFileSync(join(folder, cache), 'latin1')).not.toContain(folder);
});
