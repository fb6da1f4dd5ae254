export type Example = [args: string, purpose: string];

/** The closing part of a help text, for `addHelpText('after', …)`. */
export function examples(list: readonly Example[]): string {
  const entries = list.map(([args, purpose]) => `  # ${purpose}\n  skyscrapers ${args}`);
  return `\nExamples:\n${entries.join('\n\n')}`;
}
