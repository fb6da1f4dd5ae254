// The words that name a side, or the givens, in text such as `top: 3 2 2 1`.
import { SIDES, type Side } from '../../data/puzzle.ts';
import { ANSWER_NAMES, BESIDE_SIDE, SIDE_NAMES, sideNamed } from '../../model/key-names.ts';
import { inRows } from '../flat.ts';

export type Label = Side | 'givens';

const NAMES = SIDES.map((side) => SIDE_NAMES[side]);
const SIDE = `(?:${BESIDE_SIDE}[ _]?)?(?:${NAMES.map(({ words }) => words).join('|')})`;
const LETTER = `(?:${NAMES.map(({ initials }) => initials).join('|')})`;
/** An initial is a label only before a list, since `n = 5` is a size. Several may share the `=`. */
const INITIAL = String.raw`${LETTER}(?=:(?! ?(?:\d\d?[\s;]*$|number|int))|(?:, ?${LETTER}){0,3} ?= ?[[({])`;
/** Only the directions in which sides are read anyway: any other must not be passed over. */
const DIRECTION = String.raw`\((?:left ?(?:to|->|→|-) ?right|top ?(?:to|->|→|-) ?bottom)\)`;
const LABEL = String.raw`\b(${SIDE}|${INITIAL}|givens?|grid|cells|counts\((?!\[[^\]]{0,600}\]\)))(?:[ _]?${BESIDE_SIDE})?(?![a-z]|_[a-z])(?: ?${DIRECTION})?["'*]{0,3}(\s{0,12}[:=])?`;
/** These stand above whole puzzles too, so a side needs its few clues beside it, and givens need sides. */
const EVERYDAY = /^(?:above|below|upper|lower)$/i;
export const MAY_BE_GIVENS: RegExp = /(?<![a-z])(?:board|initial|prefilled|predef(?:s|ined)?)(?![a-z])/i;
/** The text of the line that stands for such a name, or for a program's name for the givens. */
export const GIVENS_NAME: string = 'givens =';
const ANYWHERE = new RegExp(LABEL, 'i');
const AT_START = new RegExp(String.raw`^[\s"'*,;|-]*(?:(?:const|let|var) )?${LABEL}`, 'i');

/** `counts(` is Prolog's usual term for the four sides: top, bottom, left and right. */
const meantBy = (word: string): Label[] => (word.endsWith('(') ? [...SIDES] : [sideNamed(word) ?? 'givens']);

/** What each label in the line stands for, with the text that follows it. */
export function splitAtLabels(text: string): [Label[], string][] {
  const parts = text.split(ANYWHERE).slice(1);
  return inRows(parts, 3).map(([word, , rest]) => [meantBy(word), rest]);
}

/** "Top puzzles of May" and "Grid 01" are titles. */
export function hasSideLabel(text: string, orGivens: boolean): boolean {
  const [, word, colon] = AT_START.exec(text) ?? [];
  if (!word) return false;
  const values = Array.from(splitAtLabels(text), ([, value]) => value).join(' ');
  const isTitle = /^[\s#:]*\d{1,3}(?:x\d+)?[\s,;]*$|[a-z]{4}/.test(values);
  if (meantBy(word).includes('givens')) return orGivens && !isTitle;
  if (EVERYDAY.test(word)) return /^[^\da-z]*(?:[\d._-][^\w.-]*){3,11}(?:$|[a-z])/i.test(text.split(word)[1]);
  const hasClues = /(?:^|[\s,;])\d[\s,;]+\d\b/.test(values);
  return (colon !== undefined && word.length > 1) || hasClues || !/\p{L}{2}/u.test(values);
}

/** A misspelt or unknown label before clues. Dropped as a title, it would take a side with it. */
export function isStrayLabel(text: string, isAmongSides: boolean): boolean {
  const numbers = text.match(/(?<![\w:/-])\d\d?(?![\w:/-])/g) ?? [];
  const mayBeSide = isAmongSides && !ANSWER_NAMES.test(text);
  if (mayBeSide) return numbers.length > 2 || /^\s*\p{L}+:\s*\d{3,}\s*$/u.test(text);
  const cells = /^[^:=]{1,40}:([\d\s,;.[\]_-]+)$/.exec(text)?.[1].match(/[^\s,;[\]]+/g) ?? [];
  return cells.length > 2 && cells.every((cell) => cell.length <= 2);
}

/** The label for a list that follows this code. Among sides, an unknown name is kept, to get its error. */
export function labelInCode(code: string, isWhole: boolean, isAmongSides: boolean): string | undefined {
  const name = code.replace(/\[[\w.]*\]|(?::?=|<-| be\b).*$/g, '').trim();
  const labels = splitAtLabels(isWhole ? `${name}=` : `${name}=[`).flatMap(([meant]) => meant);
  const label = labels.at(-1);
  if (label && label !== 'givens') return `${labels.join(', ')} =`;
  if (label || MAY_BE_GIVENS.test(name)) return GIVENS_NAME;
  if (!isAmongSides || !name) return undefined;
  return /^(?:x|puzzle|start|hints)$/i.test(name) ? GIVENS_NAME : code;
}
