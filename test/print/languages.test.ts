import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/language/languages.ts';
import { projectFolder } from '../support/command.ts';
import { faultsIn, sampleLayout, type } from './pages.ts';

describe.for(Object.keys(LANGUAGES))('in %s', (lang) => {
  test('the built-in fonts have every character of the sentences that can be printed', () => {
    const folder = join(projectFolder, 'src/language', lang);
    const files = readdirSync(folder, { recursive: true }).filter((file) => /^(?!app).*\.ts$/.test(file));
    const sources = files.map((file) => readFileSync(join(folder, file), 'utf8'));
    const characters = [...new Set(sources.join('').replaceAll('\n', ''))];
    expect(characters.length).toBeGreaterThan(60);
    type.assertPrintable(characters.join(' '), { kind: 'rules' });
  });

  test.for([false, true])('no word overlaps another or leaves the page (book: %s)', (book) => {
    // In the picture of a city, the clues' badges hide what is behind them.
    const faults = faultsIn(sampleLayout({ lang, ...(book && { book, paper: 'a5', chapters: 'level' }) }));
    expect(faults.filter((fault) => !/: \d$/.test(fault))).toEqual([]);
  });
});
