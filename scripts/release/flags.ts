// The command's flags, as its help lists them.
import { execFileSync } from 'node:child_process';

function helpOf(commandFile: string, ...command: string[]): string {
  return execFileSync(process.execPath, [commandFile, ...command, '--help'], { encoding: 'utf8' });
}

/** Such as `--all`, or `-j <>` and `--jobs <>` for a flag that takes a value. */
export function flagsOf(commandFile: string, command: string): string[] {
  const lines = helpOf(commandFile, command).matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)( <[^>]+>| \[[^\]]+\])?/gm);
  return [...lines].flatMap(([, short, long, value = '']) =>
    (short ? [short, long] : [long]).map((flag) => flag + value.replace(/[^ <>[\]]/g, '')),
  );
}

export function commandsOf(commandFile: string): string[] {
  const [, list] = /^Commands:\n([\s\S]*?)\n\n/m.exec(helpOf(commandFile)) ?? [];
  return [...list.matchAll(/^ {2}(\w+)/gm)].map(([, name]) => name).filter((name) => name !== 'help');
}
