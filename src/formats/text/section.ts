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

/** Above the first puzzle, a name that no marks follow is a title. */
export function sectionsAt(first: NumberedLine, isFirst: boolean): Passage<Sections | 'title'> | undefined {
  const found: { section: Section; line: number; lines: NumberedLine[] }[] = [];
  function takes({ number, text }: NumberedLine): boolean {
    const [, name, rest] = /^\s*([a-z]+) ?:((?: ?r\d+c.*)?)[\s,;]*$/i.exec(text.slice(0, 100_000)) ?? [];
    const section = SECTIONS.find((known) => known.name === name?.toLowerCase());
    const last = found.at(-1);
    if (section) found.push({ section, line: number, lines: rest ? [{ number, text: rest }] : [] });
    else if (text.trim() && last?.section.takes(text, last.lines, isFirst)) last.lines.push({ number, text });
    else return last !== undefined && text.trim() === '';
    return true;
  }
  function read(size: number): Partial<Puzzle> {
    const rules = found.map(({ section, line, lines }, at) => {
      const isRepeat = found.findIndex((other) => other.section === section) < at;
      if (isRepeat) throw atLine(line, readingError('section-twice', { section: section.name }));
      const rule = attempt(() => section.read(lines, size));
      if (rule instanceof PuzzleError) throw atLine(line, rule);
      return rule;
    });
    return Object.assign({}, ...rules);
  }
  const isTitle = (): boolean => isFirst && found.length === 1 && found[0].lines.length === 0;
  return takes(first) ? { takes, read: () => (isTitle() ? 'title' : read) } : undefined;
}
