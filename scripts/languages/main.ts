// Prints a language's sentences for proof-reading: `npm run sample de [part] [puzzle]`.
import { existsSync, readFileSync } from 'node:fs';
import { libraryPuzzle, parse } from '../../src/index.ts';
import { SAMPLES, walkthroughSample } from './samples.ts';

const [lang, part, input] = process.argv.slice(2);

if (!lang || (part && !Object.hasOwn(SAMPLES, part))) {
  console.error(`usage: npm run sample LANGUAGE [${Object.keys(SAMPLES).join('|')}]`);
  console.error('       npm run sample LANGUAGE walkthroughs NUMBER|FILE|PUZZLE');
  process.exit(2);
}

if (input) {
  const text = existsSync(input) ? readFileSync(input, 'utf8') : input;
  const puzzle = /^\d{1,4}$/.test(input) ? libraryPuzzle(Number(input)) : parse(text).puzzles[0];
  console.log(walkthroughSample(puzzle, { lang }).join('\n'));
} else {
  for (const [name, sample] of Object.entries(SAMPLES)) {
    if (!part || part === name) console.log([`# ${name}`, ...new Set(sample(lang)), ''].join('\n'));
  }
}
