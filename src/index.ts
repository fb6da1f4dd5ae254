export type { LibraryEntry } from './collection/encoding.ts';
export { libraryEntry, libraryPuzzle } from './collection/library.ts';
export type { Coded, CodedOptions, Message } from './data/errors.ts';
export { BudgetError, PuzzleError } from './data/errors.ts';
export type { Marking, RuleMarking } from './data/marking.ts';
export type { Cage, Cell, Clue, ClueKind, Grid, Level, Mark, Puzzle, Side } from './data/puzzle.ts';
export type { Needs, TechniqueId } from './data/techniques.ts';
export { drawFrame, type FrameOptions } from './formats/draw-frame.ts';
export { parseCandidates, parseGrid } from './formats/grid.ts';
export { ByteDecoder, decodeBytes } from './formats/input/decode.ts';
export { FORMAT_NAMES, type FormatName, type ReadableFormat } from './formats/names.ts';
export type { ErrorRecord, InputRecord, Progress, PuzzleRecord, ReadOptions } from './formats/records.ts';
export { GenerationError } from './generate/errors.ts';
export { generate, generateBatch } from './generate/generate.ts';
export type { Generated, GenerateOptions, PatternSymmetry, Places, RuleOptions } from './generate/types.ts';
export { describeError } from './language/error-text.ts';
export { LANGUAGES, type Language, type LanguageOptions } from './language/languages.ts';
export { Budget, type SearchOptions } from './model/budget.ts';
export type { ClueOrder } from './model/clue-order.ts';
export { describePuzzle, type PuzzleDescription } from './model/describe.ts';
export type { Item } from './model/items.ts';
export type {
  Candidates,
  Case,
  Contradiction,
  ExplainOptions,
  Explanation,
  Hint,
  HintOptions,
  Illustration,
  Link,
  Move,
  Rating,
  Round,
  Sight,
  Step,
  Walkthrough,
  WalkthroughOptions,
} from './model/step.ts';
export { applyStep, type ExplainStatus, type Highlight } from './model/step.ts';
export { listTechniques, type Suits, type Technique } from './model/techniques.ts';
export { type Verdict, type Violation, verify } from './model/verify.ts';
export { describeAnalysis, type Finding } from './solve/analysis/describe.ts';
export { type Analysis, analyze } from './solve/analyze.ts';
export { type CheckResult, check } from './solve/check.ts';
export { type CountOptions, type CountResult, count } from './solve/count.ts';
export { explain } from './solve/explain.ts';
export { format, formatWarnings } from './solve/format.ts';
export { hint } from './solve/hint.ts';
export { type ParseResult, parse } from './solve/parse.ts';
export { rate } from './solve/rate.ts';
export { RecordReader } from './solve/record-reader.ts';
export { rounds } from './solve/rounds.ts';
export { solutions } from './solve/solutions.ts';
export { type SolveResult, solve } from './solve/solve.ts';
export { type SolvePuzzleOptions, solvePuzzle } from './solve/solve-puzzle.ts';
export { type Part, type SplitLabel, type SplitOptions, split } from './solve/split.ts';
export { type TrueCandidates, trueCandidates } from './solve/true-candidates.ts';
export { walkthrough } from './solve/walkthrough.ts';
