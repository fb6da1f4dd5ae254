// `npm run levels [KIND...]`: measures the `levels` and `rare` of kinds of puzzle, for their offers.
import { LEVELS, type Level } from '../src/data/puzzle.ts';
import { GenerationError } from '../src/generate/errors.ts';
import { generate } from '../src/generate/generate.ts';
import type { Smallest } from '../src/generate/offers/offer.ts';
import { listKinds, optionsOfKind } from '../src/generate/offers/offers.ts';
import { planOf } from '../src/generate/options.ts';
import { type GenerateOptions, MIN_GENERATED_SIZE } from '../src/generate/types.ts';

const LARGEST_SIZE = 9;
/** A level is reliable if this many seeds all give it within a part of the usual attempts. */
const SEEDS = 5;
const PART = 1 / 8;

function finds(options: GenerateOptions, seed: number, part: number): boolean {
  try {
    generate({ ...options, seed, attempts: Math.ceil(part * planOf(options).attempts) });
    return true;
  } catch (error) {
    if (error instanceof GenerationError) return false;
    throw error;
  }
}

function measure(name: string, level: Level): { reliable?: number; rare?: number } {
  let rare: number | undefined;
  for (let size = MIN_GENERATED_SIZE + Number(level !== 'easy'); size <= LARGEST_SIZE; size++) {
    const kind = optionsOfKind(name, size);
    if (!kind) continue;
    const options = { ...kind, level };
    let found = 0;
    while (found < SEEDS && finds(options, found, PART)) found++;
    if (found === SEEDS) return { reliable: size, rare };
    if (rare === undefined && (found > 0 || finds(options, SEEDS, 1))) rare = size;
  }
  return { rare };
}

const names = process.argv.length > 2 ? process.argv.slice(2) : listKinds().map(({ name }) => name);
for (const name of names) {
  const [levels, rare]: Smallest[] = [{}, {}];
  for (const level of LEVELS) ({ reliable: levels[level], rare: rare[level] } = measure(name, level));
  console.log(name, JSON.stringify({ levels, rare }).replaceAll('"', ''));
}
