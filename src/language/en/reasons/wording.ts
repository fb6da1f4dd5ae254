import type { Struck } from '../../../data/facts.ts';
import type { Series } from './paragraphs.ts';
import type { ClueWords, Phrases } from './phrases.ts';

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
  /** The same for `brief`, if it differs. */
  briefNamesLeftovers?: boolean;
}

/** For each kind of reason, the function that tells its facts. `struck` is what the reason rules out. */
export type Reasons = Record<string, (facts: never, say: Phrases, struck: Struck[]) => Wording>;

/** What language/en/rules/NAME/reasons.ts exports. */
export interface RuleReasons {
  /** Their kinds must differ from all others. */
  reasons?: Reasons;
  clues?: ClueWords;
}
