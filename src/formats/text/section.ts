// The sections below a puzzle's rows, in which rules keep their data.

import { PuzzleError } from '../../data/errors.ts';
import type { Puzzle } from '../../data/puzzle.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import type { Passage } from '../format.ts';
import { atLine, attempt, type NumberedLine } from '../reading.ts';
import { PARTS } from '../rules.ts';
import type { Section } from '../sections.ts';

/** The rules of the sections, for a puzzle of this size. */
export type Sections = (size: number) => Partial<Puzzle>;

const SECTIONS = PARTS.flatMap(({ section }) => section ?? []);

function sectionNamedIn(text: string): [Section, rest: string] | undefined {
  const [, name, rest] = /^\s*([a-z]+) ?:((?: ?r\d+c.*)?)[\s,;]*$/i.exec(text.slice(0, 100_000)) ?? [];
  const section = name && SECTIONS.find((known) => known.name === name.toLowerCase());
  return section ? [section, rest] : undefined;
}

export function sectionsAt(first: NumberedLine): Passage<Sections> | undefined {
  const found: { section: Section; line: number; lines: NumberedLine[] }[] = [];
  function takes({ number, text }: NumberedLine): boolean {
    const [section, rest] = sectionNamedIn(text) ?? [];
    const last = found.at(-1);
    if (section)
      return found.push({ section, line: number, lines: rest ? [{ number, text: rest }] : [] }) > 0;
    if (!last || text.trim() === '') return last !== undefined;
    return last.section.takes(text, last.lines) && last.lines.push({ number, text }) > 0;
  }
  function read(size: number): Partial<Puzzle> {
    const rules = found.map(({ section, line, lines }, at) => {
      const isRepeat = found.slice(0, at).some((other) => other.section === section);
      const rule = isRepeat
        ? readingError('section-twice', { section: section.name })
        : attempt(() => section.read(lines, size));
      if (rule instanceof PuzzleError) throw 'line' in rule.facts ? rule : atLine(line, rule);
      return rule;
    });
    return Object.assign({}, ...rules);
  }
  return takes(first) ? { takes, read: () => read } : undefined;
}
