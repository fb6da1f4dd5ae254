// From a wish to what the generator is asked, by way of the rules' offers. It is not part of the first load.
import { BLOCK_SIZES } from '../../../collection/numbers.ts';
import { LEVELS, type Level } from '../../../data/puzzle.ts';
import { levelsFor } from '../../../generate/offers/levels.ts';
import { OFFERS, offersIn, optionsOfKind, PLAIN_KIND, settingsOf } from '../../../generate/offers/offers.ts';
import type { GenerateOptions } from '../../../generate/types.ts';
import { isFromCollection, type Wish } from '../../../play/wishes.ts';

/** With more, the generator may find no puzzle at all. */
const MOST_RULES = 3;
const USUAL_SIZE = 6;
const USUAL_SIZE_WITHOUT_CLUES = 9;

/** The options with one more rule, or undefined if it does not go with them. */
function withRule(options: GenerateOptions, name: string): GenerateOptions | undefined {
  const offer = Object.hasOwn(OFFERS, name) ? OFFERS[name] : undefined;
  const present = offersIn(options);
  if (present.length >= MOST_RULES) return undefined;
  if (!offer || present.includes(offer) || [offer, ...present].some(({ standsAlone }) => standsAlone))
    return undefined;
  if (offer.clueKind && (options.clues === 'none' || present.some(({ clueKind }) => clueKind)))
    return undefined;
  const [setting] = settingsOf(offer, options.size ?? USUAL_SIZE);
  return setting && { ...options, ...setting };
}

function optionsAt({ variant, rules = [] }: Wish, size: number): GenerateOptions | undefined {
  const options = rules.reduce((so, name) => so && withRule(so, name), optionsOfKind(variant, size));
  return options && levelsFor(options).length > 0 ? options : undefined;
}

export function sizesFor(wish: Wish): number[] {
  return BLOCK_SIZES.filter((size) => optionsAt(wish, size));
}

export function levelsOf(wish: Wish): readonly Level[] {
  const options = wish.size && optionsAt(wish, wish.size);
  return options ? levelsFor(options) : LEVELS;
}

/** Whether the wish could have this rule as well, at some size. */
export function takesRule(wish: Wish, name: string): boolean {
  return sizesFor({ ...wish, rules: [...(wish.rules ?? []), name] }).length > 0;
}

/** The nearest wish that can be met. */
export function settled(wanted: Wish): Wish {
  const variant = optionsOfKind(wanted.variant, USUAL_SIZE) ? wanted.variant : PLAIN_KIND.name;
  const rules: string[] = [];
  const wish = { ...wanted, variant, rules };
  for (const name of wanted.rules ?? []) if (takesRule(wish, name)) rules.push(name);
  const sizes = sizesFor(wish);
  if (!sizes.includes(wish.size ?? 0) && !(isFromCollection(wish) && !wish.size)) {
    const usual =
      optionsOfKind(variant, USUAL_SIZE)?.clues === 'none' ? USUAL_SIZE_WITHOUT_CLUES : USUAL_SIZE;
    wish.size = sizes.includes(usual) ? usual : sizes[0];
  }
  return { ...wish, level: levelsOf(wish).find((level) => level === wish.level) };
}

export function optionsFor(wanted: Wish): GenerateOptions {
  const wish = settled({ ...wanted, fresh: true });
  return { ...optionsAt(wish, wish.size ?? USUAL_SIZE), level: wish.level };
}
