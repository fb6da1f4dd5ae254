// What a rule brings to the explainer. It needs to bring nothing: houses, starting masks, clues and constraints
// are all explained in general terms. To explain it in its own, a rule has these files:
//
//   rules/NAME/data.ts                 { 'its-technique': { code: 'IT', after: 'naked-pair' } } as const
//                                      Each technique is tried next after that common one, and has its level.
//   rules/NAME/explain.ts              an `ExplainPart`, with a finder for each technique
//   language/en/rules/NAME/titles.ts   { 'its-technique': 'Its title' }
//   language/en/rules/NAME/reasons.ts  a `RuleReasons`: the sentences, by the `kind` of their facts
//
// A rule that gives clues a new meaning says how they are spoken of under `clues` in its reasons.ts, and may show
// in its own terms why a case fails: see `FlawFinder` in line/clue-flaw.ts.
//
// Each technique also needs a summary and an example in scripts/techniques, for the manual.
import type { Finder } from './finder.ts';

export interface ExplainPart {
  /** They are asked only about puzzles that have the rule. One may serve a common technique, and then goes first. */
  finders: readonly Finder[];
}
