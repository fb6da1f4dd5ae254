// The text inside a Penpa+ link: a line of settings, then lines of JSON with its commonest words shortened.
import { deflated, inflated } from './packing.ts';

/** `z` and the character before each word stand for that word in quotes. */
const WORDS =
  '9qa Qpu_q Apu_a Ggrid Medit_mode Ssurface Lline ElineE Wwall Ccage Nnumber Ysymbol Pspecial Bboard ' +
  'Rcommand_redo Ucommand_undo 8command_replay 1numberS Ffreeline 2freelineE Tthermo 3arrows Ddirection ' +
  '0squareframe 5polygon 4deletelineE 6killercages 7nobulbthermo ___a';
const LONG_FORMS = new Map([
  ...WORDS.split(' ').map((word): [string, string] => [word[0], `"${word.slice(1)}"`]),
  ['O', 'null'],
  ['Z', 'z'],
]);
const SHORT_FORMS = new Map([...LONG_FORMS].map(([mark, word]) => [word, `z${mark}`]));
const SHORTENED = new RegExp([...SHORT_FORMS.keys()].join('|'), 'g');

export function packedLines(lines: readonly string[]): string {
  return deflated(lines.join('\n').replace(SHORTENED, (word) => SHORT_FORMS.get(word) ?? word));
}

export function unpackedLines(base64: string): string[] {
  return inflated(base64)
    .replace(/z(\w)/g, (found, mark) => LONG_FORMS.get(mark) ?? found)
    .split('\n');
}

/** Penpa shows a title and rules as HTML, and keeps them between commas. */
const ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '%': '&#37;',
  ',': '%2C',
  '\n': '%2D',
};
const PLAIN: Record<string, string> = {
  ...Object.fromEntries(Object.entries(ESCAPES).map(([plain, escaped]) => [escaped, plain])),
  '&nbsp;': ' ',
  '&quot;': '"',
};

export function escaped(text: string): string {
  return text.replace(/[&<>%,\n]/g, (found) => ESCAPES[found]);
}

export function unescaped(field: string = ''): string {
  return field
    .replaceAll('%2E', '&')
    .replaceAll('%2F', '=')
    .replace(/<(?:br|\/p|\/li)\b[^<>]*>/gi, '\n')
    .replace(/<\/?[a-z][^<>]*>/gi, '')
    .replace(/&#?\w+;|%2[CD]/g, (found) => PLAIN[found] ?? found);
}
