// The size and the rules of a draft.

import { MAX_SIZE, type Puzzle } from '../../../data/puzzle.ts';
import { solverWords } from '../../../language/areas/app/solver.ts';
import { ruleIdsOf, usesClues } from '../../../model/rules.ts';
import { local } from '../../language.ts';
import {
  allSettings,
  COMBINED,
  type Combination,
  excludes,
  inOrder,
  labelOf,
  PRESETS,
  presetLabel,
  presetLike,
} from './offered.ts';
import type { Setting } from './part.ts';

export interface Choice {
  /** As asked for. The board is larger if the rules do not come in this size. */
  size: number;
  variant: string;
  /** The user's own, in force under the variant `COMBINED`. It outlasts a look at the other variants. */
  combination?: Combination;
  /** The name of each rule's setting, also while the rule is off. */
  settings: Record<string, string>;
}

const SIZES = Array.from({ length: MAX_SIZE }, (_, at) => at + 1);

export function combinationOf({ variant, combination }: Choice): Combination {
  const { rules, hasFrame } = PRESETS.find(({ id }) => id === variant) ?? combination ?? PRESETS[0];
  return { rules, hasFrame };
}

export function variantLabel(choice: Choice): string {
  const combination = combinationOf(choice);
  const preset = presetLike(combination);
  return preset
    ? presetLabel(preset)
    : combination.rules.map(labelOf).join(' + ') || local(solverWords).setup.bareGrid;
}

/** Those on offer at a size, and an odd one if it is the draft's. */
export function settingsOf({ settings }: Choice, rule: string, size: number): Setting[] {
  return allSettings(rule, size).filter(({ name, isOdd }) => !isOdd || name === settings[rule]);
}

export function settingOf(choice: Choice, rule: string, size: number): Setting {
  const settings = settingsOf(choice, rule, size);
  return settings.find(({ name }) => name === choice.settings[rule]) ?? settings[0];
}

export function sizesOf(choice: Choice): number[] {
  const { rules } = combinationOf(choice);
  return SIZES.filter(
    (size) =>
      (size > 1 || choice.size === 1) && rules.every((rule) => settingsOf(choice, rule, size).length > 0),
  );
}

function sizeOf(choice: Choice): number {
  return sizesOf(choice).find((size) => size >= choice.size) ?? MAX_SIZE;
}

/** The board without clues, givens or drawings. */
export function rulesFor(choice: Choice): Puzzle {
  const size = sizeOf(choice);
  return Object.assign(
    { size },
    ...combinationOf(choice).rules.map((rule) => settingOf(choice, rule, size).fields),
  );
}

/** Typing on a board shows that it is the one that the user wants. */
export function settled<Own extends Choice>(choice: Own): Own {
  const combination = choice.variant === COMBINED ? choice.combination : undefined;
  return { ...choice, size: sizeOf(choice), combination };
}

export function withVariant<Own extends Choice>(choice: Own, variant: string): Own {
  const own = choice.combination && !presetLike(choice.combination) ? choice.combination : undefined;
  return {
    ...choice,
    variant,
    combination: own ?? (variant === COMBINED ? combinationOf(choice) : undefined),
  };
}

export function withFrame<Own extends Choice>(choice: Own, hasFrame: boolean): Own {
  return { ...choice, variant: COMBINED, combination: { ...combinationOf(choice), hasFrame } };
}

/** Switching a rule on switches off those that do not combine with it. */
export function withRule<Own extends Choice>(choice: Own, rule: string, isOn: boolean): Own {
  const { rules, hasFrame } = combinationOf(choice);
  const others = rules.filter((other) => other !== rule && !(isOn && excludes(rule, other)));
  return {
    ...choice,
    variant: COMBINED,
    combination: { rules: inOrder(isOn ? [...others, rule] : others), hasFrame },
  };
}

/** The choice that gives a normalized puzzle its rules. */
export function choiceFor(puzzle: Puzzle): Choice {
  const isHeld = ({ fields }: Setting): boolean =>
    JSON.stringify({ ...puzzle, ...fields }) === JSON.stringify(puzzle);
  const rules = ruleIdsOf(puzzle);
  const names = rules.map((rule) => [rule, allSettings(rule, puzzle.size).find(isHeld)?.name]);
  const settings = Object.fromEntries(names.filter(([, name]) => name));
  const combination = { rules, hasFrame: usesClues(puzzle) };
  const variant = presetLike(combination)?.id ?? COMBINED;
  return { size: puzzle.size, variant, ...(variant === COMBINED && { combination }), settings };
}
