// The shapes of the two areas in which a language has types of its own: for names that it declines, and for phrases.
import type { Setting, Struck } from '../data/facts.ts';
import type describing from './en/describing.ts';
import type explaining from './en/explaining.ts';
import type { FactsOfAny, Merged } from './merged.ts';
import type { RuleProse } from './rule-prose.ts';
import type { Shape } from './shape.ts';
import type { ClueWords, Layout, Wording } from './wording.ts';

type Describing = typeof describing;
type Explaining = typeof explaining;

/** A rule's prose has every part that it has in English. */
type ProseLike<English> = RuleProse<unknown, unknown> & {
  [Part in keyof English]: Part extends 'cell' | 'kinds' ? Shape<English[Part]> : unknown;
};

export interface DescribingWords extends Shape<Omit<Describing, 'rules'>> {
  rules: { [Rule in keyof Describing['rules']]: ProseLike<Describing['rules'][Rule]> };
}

type ReasonsLike<English, Say> = {
  [Kind in keyof English]: English[Kind] extends (facts: infer Facts, ...rest: never[]) => unknown
    ? (facts: Facts, say: Say, struck: Struck[]) => Wording
    : never;
};

type RuleReasonsLike<English, Say> = {
  [Part in keyof English]: Part extends 'reasons'
    ? ReasonsLike<English[Part], Say>
    : ClueWords<Say> & Record<keyof English[Part], unknown>;
};

/** For each sentence around the reasons: what it takes before the phrases, and what it gives. */
export type Sentences = {
  [Name in keyof Explaining['sentences']]: Explaining['sentences'][Name] extends (
    ...all: infer All
  ) => infer Said
    ? { facts: All extends [...infer Facts, unknown] ? Facts : never; said: Said }
    : never;
};

/** `Say` is the language's own class of phrases, which nothing outside its folder looks into. */
export interface ExplainingWords<Say> {
  Phrases: new (setting: Setting, clues?: ClueWords<unknown>) => unknown;
  reasons: ReasonsLike<Explaining['reasons'], Say>;
  rules: { [Rule in keyof Explaining['rules']]: RuleReasonsLike<Explaining['rules'][Rule], Say> };
  sentences: {
    [Name in keyof Sentences]: (...all: [...Sentences[Name]['facts'], Say]) => Sentences[Name]['said'];
  };
  endings: Shape<Explaining['endings']>;
  layout: Layout;
}

type OwnReasons = {
  [Rule in keyof Explaining['rules']]: Explaining['rules'][Rule] extends { reasons: infer Own }
    ? Own
    : object;
};

/** Why some candidates go: a kind, and the facts that its sentences need. */
export type Reason = FactsOfAny<Explaining['reasons'] & Merged<OwnReasons>>;
