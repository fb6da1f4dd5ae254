// What cannot be printed, and why.

import type { Level } from '../../../data/puzzle.ts';
import type { ExercisePlace, Unanswered } from '../../facts/paper.ts';
import { counted, listInWords, quoted } from '../names.ts';
import { exerciseName, NO_ANSWER } from '../paper-phrases.ts';

const OPTION_NAMES = {
  perPage: 'the number a page',
  link: 'the link',
  words: 'a word to replace',
  worked: 'worked',
  workedStyle: 'the style of the worked solutions',
  pupils: 'the number of pupils',
  firstNumber: 'the first number',
  chapters: 'the kind of chapters',
  picture: 'the picture',
  palette: 'the palette',
};

export type OptionName = keyof typeof OPTION_NAMES;

/** A text of the user's. Pupils count from 0. */
export type TextPlace =
  | { kind: 'title' | 'subtitle' | 'author' | 'imprint' | 'rules' | 'baseUrl' }
  | { kind: 'word'; key: string }
  | { kind: 'pupil'; index: number }
  | { kind: 'symbol'; height: number; exercise: ExercisePlace };

/** One of the fonts given to the library, by its place among the extra ones, or a file. */
export type FontPlace = 'regular' | 'bold' | number | { file: string };

interface BadCharacter {
  place: TextPlace;
  character: string;
}

interface Crowding {
  paper: string;
  perPage: number;
}

function textName(place: TextPlace): string {
  if (place.kind === 'word') return `the word for "${place.key}"`;
  if (place.kind === 'pupil') return `the name of pupil ${place.index + 1}`;
  if (place.kind === 'symbol') return `symbol ${place.height} of ${exerciseName(place.exercise)}`;
  if (place.kind === 'baseUrl') return 'the base URL';
  return place.kind === 'rules' ? 'the rules text' : `the ${place.kind}`;
}

function fontName(font: FontPlace): string {
  if (typeof font === 'object') return font.file;
  return typeof font === 'number' ? `extra font ${font + 1}` : `the ${font} font`;
}

function characterName(character: string): string {
  const codes = [...character].map((part) =>
    part.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0'),
  );
  return `${quoted(character)} (U+${codes.join(' U+')})`;
}

function has({ place, character }: BadCharacter): string {
  return `${textName(place)} has ${characterName(character)}`;
}

export const PRINT_ERRORS = {
  'print-puzzles-not-list': ({ value }: { value: unknown }): string =>
    `the puzzles must be a list, not ${quoted(value)}`,
  'print-needs-fonts': (): string => 'the option "fonts" is needed: see skyscrapers/print/fonts',
  'print-unknown-option': ({ key, meant }: { key: string; meant?: string }): string =>
    `unknown option ${quoted(key)}${meant ? `: did you mean "${meant}"?` : ''}`,
  'print-choice': (facts: { option: OptionName; value: unknown; choices: readonly unknown[] }): string =>
    `${OPTION_NAMES[facts.option]} is ${quoted(facts.value)}, but must be ${listInWords(facts.choices.map(String), 'or')}`,
  'print-range': (facts: { option: OptionName; value: unknown; low: number; high: number }): string =>
    `${OPTION_NAMES[facts.option]} is ${quoted(facts.value)}, but must be a whole number from ${facts.low} to ${facts.high}`,
  'print-not-text': ({ place, value }: { place: TextPlace; value: unknown }): string =>
    `${textName(place)} is ${quoted(value)}, but must be text`,
  'print-text-too-long': ({
    place,
    length,
    most,
  }: {
    place: TextPlace;
    length: number;
    most: number;
  }): string => `${textName(place)} has ${length} characters, but there is room for ${most}`,
  'print-paper': ({ value, names }: { value: unknown; names: readonly string[] }): string =>
    `the paper is ${quoted(value)}, but must be ${names.join(', ')} or a size such as 6x9in or 148x210mm`,
  'print-paper-size': ({ paper, least, most }: { paper: string; least: number; most: number }): string =>
    `the paper is ${paper}, but its sides must be from ${least} to ${most} mm`,
  'print-needs-book': ({ option }: { option: 'subtitle' | 'author' | 'imprint' | 'chapters' }): string =>
    `only a book has ${{ subtitle: 'a subtitle', author: 'an author', imprint: 'an imprint', chapters: 'chapters' }[option]}`,
  'print-book-for-pupils': (): string => 'a book cannot have a different sheet for each pupil',
  'print-imprint-too-tall': (): string => 'the imprint is longer than a page',
  'print-counts': ({ given, needed }: { given: number; needed: number }): string =>
    `there are ${given} counts, but the sizes and levels take ${needed}: give one for each level of each size, or a single total`,
  'print-level-lacking': ({
    size,
    level,
    levels,
  }: {
    size: number;
    level: Level;
    levels: readonly Level[];
  }): string =>
    `no such ${size}×${size} puzzle is ${level}, only ${listInWords(levels, 'or')}: choose other sizes or levels`,
  'print-all-excluded': (): string => 'every puzzle is among those to leave out',
  'print-pdf-without-list': ({ file }: { file: string }): string =>
    `${file} has no list of its puzzles: use the PDF just as this program wrote it, or a file of the puzzles`,
  'print-rules-empty': (): string => 'the rules text is empty',
  'print-rules-too-tall': (): string => 'the rules text is longer than a page',
  'print-base-url': ({ value }: { value: string }): string =>
    `the base URL is ${quoted(value)}, but must be like https://example.org/play/`,
  'print-link-needs-url': (): string => 'a link needs a base URL to point to',
  'print-link-too-long': (facts: { exercise: ExercisePlace; length: number; most: number }): string =>
    `the link to ${exerciseName(facts.exercise)} has ${facts.length} characters, but a QR code holds ${facts.most}`,
  'print-cell-size': ({ value, least }: { value: unknown; least: number }): string =>
    `the cell size is ${quoted(value)} mm, but must be at least ${least} mm`,
  'print-no-puzzle': (): string => 'there is no puzzle to print',
  'print-too-many': ({ most }: { most: number }): string =>
    `one file holds up to ${most} puzzles: print these in parts`,
  'print-unequal-shares': ({
    pupils,
    count,
    enough,
  }: {
    pupils: number;
    count: number;
    enough: number;
  }): string => `${pupils} pupils cannot get equal shares of ${count}: that takes ${enough} puzzles`,
  'print-cells-too-small': (facts: Crowding & { least: number; hasLinks: boolean }): string => {
    const ways = [...(facts.perPage > 1 ? ['fewer a page'] : []), ...(facts.hasLinks ? ['no link'] : [])];
    const advice = ways.length > 0 ? `: try ${ways.join(' or ')}` : '';
    return `on ${facts.paper} with ${facts.perPage} a page the cells would be under ${facts.least} mm${advice}`;
  },
  'print-cells-too-large': ({
    paper,
    perPage,
    cellMm,
    most,
  }: Crowding & { cellMm: number; most: number }): string =>
    `cells of ${cellMm} mm do not fit on ${paper} with ${perPage} a page, where the most is ${most} mm: choose smaller cells${perPage > 1 ? ' or fewer a page' : ''}`,
  'print-no-page': ({ value, last }: { value: unknown; last: number }): string =>
    `there is no page ${quoted(value)}: they go from 0 to ${last}`,
  'print-nothing-to-draw': ({
    picture,
    status,
  }: {
    picture: 'solution' | 'city';
    status: Unanswered;
  }): string => `there is no ${picture} to draw: the puzzle ${NO_ANSWER[status]}`,

  'print-font-damaged': ({ font }: { font: FontPlace }): string =>
    `${fontName(font)} is not a whole .ttf, .otf or .ttc font file`,
  'print-font-without-outlines': ({ font }: { font: FontPlace }): string =>
    `${fontName(font)} has no outlines that a PDF can hold: use a plain, one-colour font`,
  'print-control-character': (facts: BadCharacter): string =>
    `${has(facts)}, a control character, which cannot be printed`,
  /** `script` is Unicode's name for it, if known. */
  'print-script': (facts: BadCharacter & { script?: string }): string =>
    `${has(facts)}, and ${facts.script ?? 'its'} script cannot be shaped correctly for a PDF`,
  'print-needs-font': (facts: BadCharacter): string =>
    `${has(facts)}, which the built-in font lacks: add a font that has it`,
  'print-fonts-lack': (facts: BadCharacter): string => `${has(facts)}, which none of the fonts can print`,
  'print-blank-text': ({ place, text }: { place: TextPlace; text: string }): string =>
    `${textName(place)} is ${characterName(text)}, which would print as a blank`,
  'print-no-glyph': ({ character }: { character: string }): string =>
    `no font has ${characterName(character)}`,

  'print-no-answer': ({ exercise, status }: { exercise: ExercisePlace; status: Unanswered }): string =>
    `${exerciseName(exercise)} ${NO_ANSWER[status]}, so no answer is printed for it`,
  'print-repeat': (facts: { exercise: ExercisePlace; earlier: ExercisePlace; isTurned: boolean }): string =>
    `${exerciseName(facts.exercise)} repeats ${exerciseName(facts.earlier)}${facts.isTurned ? ', turned or mirrored' : ''}`,
  'print-excluded': ({ count }: { count: number }): string =>
    `${counted(count, 'puzzle')} ${count === 1 ? 'is' : 'are'} excluded, and so left out`,
  /** Without a character, it is too long or would print as a blank. */
  'print-credit-left-out': (facts: {
    exercise: ExercisePlace;
    part: 'title' | 'author';
    character?: string;
  }): string =>
    `the ${facts.part} of ${exerciseName(facts.exercise)} is left out: ${facts.character ? `${characterName(facts.character)} cannot be printed` : 'it is too long, or blank'}`,
  'print-not-worked-out': ({ exercise }: { exercise: ExercisePlace }): string =>
    `${exerciseName(exercise)} could not be worked out in the time allowed`,
};
