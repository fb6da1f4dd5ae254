const REWORDINGS: readonly [RegExp, string][] = [
  [/; use --order .* for another.*/, ''],
  [/use --order \w+/g, 'choose that under “Clue order”'],
  [/give --order/, 'choose a clue list under “Read as”'],
  [/--format( sudoku)?/, '“Read as”'],
  [/--symbols (?=\w-\w)/g, 'the symbols '],
  [/--symbols/, '“Symbols”'],
];

/** A message of the reader, which speaks of the command's flags, for a page that has switches instead. */
export function withoutFlags(message: string): string {
  return REWORDINGS.reduce((text, [flag, words]) => text.replace(flag, words), message);
}
