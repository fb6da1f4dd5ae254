// Finds the examples in a Markdown page. CONTRIBUTING.md states the convention.
export type Example =
  | { kind: 'file'; name: string; text: string }
  | { kind: 'command' | 'program'; text: string; shown: string[] };

const GAP = /^\s*(…|\.\.\.)$/;

function commandsIn(block: string): Example[] {
  return block
    .split(/^\$ /m)
    .slice(1)
    .map((entry) => {
      const lines = entry.trimEnd().split('\n');
      const length = lines.findIndex((line) => !line.endsWith('\\')) + 1;
      return { kind: 'command', text: lines.slice(0, length).join('\n'), shown: lines.slice(length) };
    });
}

export function examplesIn(markdown: string): Example[] {
  return [...markdown.matchAll(/^(`{3,})(.*)\n([\s\S]*?)^\1$/gm)].flatMap(([, , info, text]): Example[] => {
    const name = /\bfile=(\S+)/.exec(info)?.[1];
    if (name) return [{ kind: 'file', name, text }];
    if (info === 'console') return commandsIn(text);
    if (info !== 'js') return [];
    return [{ kind: 'program', text, shown: [...text.matchAll(/\/\/ → (.*)/g)].map((found) => found[1]) }];
  });
}

/** Whether the shown lines are the printed ones. A line of dots stands for any lines, and `…` for any text. */
export function showsOutput(shown: string[], printed: string): boolean {
  const literal = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  const pattern = shown.map((line) =>
    GAP.test(line) ? '(?:.*\n)*?' : `${line.trimEnd().split('…').map(literal).join('.*')}\n`,
  );
  const lines = printed.trim() ? printed.trimEnd().split('\n') : [];
  return new RegExp(`^${pattern.join('')}$`).test(lines.map((line) => `${line.trimEnd()}\n`).join(''));
}
