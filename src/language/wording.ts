// What a language makes of the explainer's facts. `Say` is its own class of phrases.
import type { Struck } from '../data/facts.ts';

/** Of the lessons on one topic, only the first is taught. A mere text is a topic of its own. */
export type Lesson = string | { topic: string; text: string };

/** Reasons in a row that have the same `key` share a sentence, in which each has its `item`. */
export interface Series {
  key: string;
  item: string;
  tell(items: readonly string[]): string;
}

/** Some sentences of a move. */
export interface Said {
  text: string;
  /** Said before them, unless an earlier move has. */
  lesson?: Lesson | Lesson[];
  where?: string;
  idea?: string;
  /** It only prepares or concludes, so the move is not about it. */
  isMinor?: boolean;
  /** It goes on from the sentence before. */
  isSequel?: boolean;
  skipsClue?: boolean;
  series?: Series;
}

/** A reason at its three depths. */
export interface Wording {
  /** Where to look, giving nothing away. By default, the clue or the house where it was found. */
  where?: string;
  /** The idea, without its result. */
  idea: string;
  /** The whole proof, with its result. Each case is on a line of its own that starts with "- ". */
  text: string;
  /** The same for a walkthrough, in as few words as a reader can follow. By default, `text`. */
  brief?: string;
  /** The general fact that `brief` takes for granted. A walkthrough says it when it first needs it. */
  lesson?: string;
  /** `brief` does not name its clue, so the next sentence cannot say "that clue". */
  skipsClue?: boolean;
  /** How a walkthrough tells several of these in a row. */
  series?: Series;
  /** `text` itself names the cells that are left with one candidate. */
  namesLeftovers?: boolean;
  /** The same for `brief`, if it differs. A walkthrough fills those cells in, so every language must agree. */
  briefNamesLeftovers?: boolean;
}

/** For each kind of reason, the function that tells its facts. `struck` is what the reason rules out. */
export type Reasons<Say> = Record<string, (facts: never, say: Say, struck: Struck[]) => Wording>;

/** How a rule that gives clues their meaning has them spoken of. */
export interface ClueWords<Say> {
  /** What follows "The 7 left of row 3 must": "see heights that add up to 7". */
  demand(value: number, say: Say): string;
  /** For a total: what these buildings come to, as in "3 + 5 = 8". */
  amount?(heights: readonly number[]): string;
  /** What a walkthrough says before it first tries a candidate against such a clue. */
  lesson?: string;
}

/** What a language's rules/NAME/reasons.ts exports. */
export interface RuleReasons<Say> {
  /** Their kinds must differ from all others. */
  reasons?: Reasons<Say>;
  clues?: ClueWords<Say>;
}

/** How a language joins sentences into paragraphs, and heads them. */
export interface Layout {
  /** What stands between two sentences. */
  space: string;
  /** Whether a move is so long that each of its reasons should start a line. */
  isLong(text: string): boolean;
  legendsFor(text: string): string[];
  /** It opens one of the few moves that matter most. */
  keyMove: string;
  /** The title of the last step of a proof by contradiction. */
  contradiction: string;
  /** What ends a title that the text runs on from. */
  stop: string;
}
