/** What the Solver page says of a rule: the default export of `rules/NAME/web.ts` in a language's folder. */
export interface RuleWebWords {
  /** The label of its picker, if it has a value to choose. */
  picker?: string;
  /** How to draw it, in a sentence or two. The page adds the keys. */
  help?: string;
  /** What the keypad calls its numbers, from the least up, if not by their digits. */
  numbers?: string[];
}
