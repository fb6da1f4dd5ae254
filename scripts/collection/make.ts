// `npm run collection [size...]` grades the puzzles of src/collection/data anew; each keeps its number.
// With `-- --replace` it chooses and sorts new ones, which a released collection forbids: see docs/generating.md.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { encodeBlock, type LibraryEntry } from '../../src/collection/encoding.ts';
import { loadLibraryBlock } from '../../src/collection/load.ts';
import { BLOCK_SIZES } from '../../src/collection/numbers.ts';
import { LEVELS, type Puzzle } from '../../src/data/puzzle.ts';
import { rate } from '../../src/solve/rate.ts';
import { choosePuzzles } from './choose.ts';

type Graded = Omit<LibraryEntry, 'number'>;

function graded(puzzle: Puzzle): Graded {
  const rating = rate(puzzle);
  if (rating.status !== 'solved') throw new Error(`${JSON.stringify(puzzle)} is ${rating.status}`);
  return { puzzle, level: rating.level, score: rating.score };
}

function moduleText(size: number, entries: readonly Graded[]): string {
  const { version, lines } = encodeBlock(size, entries);
  return `// Written by scripts/collection/make.ts. ../encoding.ts describes the lines.
import type { Block } from '../encoding.ts';

const block: Block = {
  version: ${version},
  size: ${size},
  lines: \`${lines}\`,
};

export default block;
`;
}

function summary(entries: readonly Graded[]): string {
  const counts = LEVELS.map((level) => `${entries.filter((entry) => entry.level === level).length} ${level}`);
  const scores = entries.map(({ score }) => score);
  return `scores ${Math.min(...scores)} to ${Math.max(...scores)}; ${counts.join(', ')}`;
}

const { values, positionals } = parseArgs({
  options: { replace: { type: 'boolean' } },
  allowPositionals: true,
});
for (const size of BLOCK_SIZES) {
  if (positionals.length > 0 && !positionals.includes(String(size))) continue;
  const entries = values.replace
    ? choosePuzzles(size)
        .map(graded)
        .sort((a, b) => a.score - b.score)
    : (await loadLibraryBlock(size)).map(({ puzzle }) => graded(puzzle));
  writeFileSync(
    new URL(`../../src/collection/data/size-${size}.ts`, import.meta.url),
    moduleText(size, entries),
  );
  console.log(`${size}×${size}: ${summary(entries)}`);
}
