// `npm run levels [KIND...]`: measures the `levels` and `rare` of kinds of puzzle, for their offers.
import { LEVELS, type Level } from '../src/data/puzzle.ts';
import { GenerationError } from '../src/generate/errors.ts';
import { generate } from '../src/generate/generate.ts';
import type { Smallest } from '../src/generate/offers/offer.ts';
import { listKinds, optionsOfKind } from '../src/generate/offers/offers.ts';
import { planOf } from '../src/generate/options.ts';
import { type GenerateOptions, MIN_GENERATED_SIZE } from '../src/generate/types.ts';
import { WatchedBudget } from '../src/model/headway.ts';

const LARGEST_SIZE = 9;
/** A level is reliable if the attempts that one request gets are enough for this many puzzles. */
const ENOUGH = 5;

function puzzlesFound(options: GenerateOptions): number {
  let left = planOf(options).attempts;
  for (let seed = 0; seed < ENOUGH; seed++) {
    const budget = new WatchedBudget({}, () => {});
    try {
      if (left === 0) return seed;
      generate({ ...options, seed, attempts: left, budget });
    } catch (error) {
      if (error instanceof GenerationError) return seed;
      throw error;
    }
    const headway = budget.headway?.();
    if (headway && 'drafts' in headway) left -= headway.drafts + 1;
  }
  return ENOUGH;
}

function measure(name: string, level: Level): { reliable?: number; rare?: number } {
  let rare: number | undefined;
  for (let size = MIN_GENERATED_SIZE + Number(level !== 'easy'); size <= LARGEST_SIZE; size++) {
    const kind = optionsOfKind(name, size);
    if (!kind) continue;
    const found = puzzlesFound({ ...kind, level });
    if (found === ENOUGH) return { reliable: size, rare };
    if (found > 0) rare ??= size;
  }
  return { rare };
}

const names = process.argv.length > 2 ? process.argv.slice(2) : listKinds().map(({ name }) => name);
for (const name of names) {
  const [levels, rare]: Smallest[] = [{}, {}];
  for (const level of LEVELS) ({ reliable: levels[level], rare: rare[level] } = measure(name, level));
  console.log(name, JSON.stringify({ levels, rare }).replaceAll('"', ''));
}
