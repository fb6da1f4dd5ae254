// The words that name a side, or the givens, in text such as `top: 2 1 2 4`.
import type { Side } from '../../model/puzzle.ts';

export type Label = Side | 'givens';

const LABELS: Record<Label, string> = {
  top: 'top|north|up',
  bottom: 'bottom|south|down',
  left: 'left|west',
  right: 'right|east',
  givens: 'givens?|grid|cells',
};

const LABEL = `\\b(${Object.values(LABELS).join('|')})(?:[ _](?:clues|side))?(?![a-z])["'*]*\\s?[:=]?`;
const AT_START = new RegExp(`^[\\s"'*,;-]*${LABEL}`, 'i');

export function labelNamed(word: string): Label {
  const labels = Object.keys(LABELS) as Label[];
  return labels.find((label) => new RegExp(`^(?:${LABELS[label]})$`, 'i').test(word)) ?? 'givens';
}

/** The line as label, text, label, text and so on. */
export function splitAtLabels(text: string): string[] {
  return text.split(new RegExp(LABEL, 'i')).slice(1);
}

/** "Top puzzles of May" and "Grid 01" are titles. */
export function hasSideLabel(text: string): boolean {
  if (!AT_START.test(text)) return false;
  const [word, ...rest] = splitAtLabels(text);
  const values = rest.filter((_, at) => at % 2 === 0).join(' ');
  if (/^[^:=]*\w["'*]*\s?[:=]/.test(text) && text.search(/[:=]/) < (AT_START.exec(text)?.[0].length ?? 0)) {
    return labelNamed(word) !== 'givens' || !/^\s*\d{1,3}(?:x\d+)?\s*$/.test(values);
  }
  if (/\p{L}{2}/u.test(values)) return false;
  return labelNamed(word) !== 'givens' || !/^[\s#]*\d{1,3}(?:x\d+)?[\s,;]*$/.test(values);
}
