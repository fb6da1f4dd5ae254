// What the lines between puzzles say about the next one. A header states rules. Titles and comments state nothing,
// but neither a rule that they mention nor the numbers in them may vanish without a word.
import type { Message } from '../../data/errors.ts';
import type { Puzzle } from '../../data/puzzle.ts';
import { readingError, readingWarning } from '../../language/en/errors/reading.ts';
import { FOREIGN_RULES } from '../../model/key-names.ts';
import { formatOf } from '../list.ts';
import type { NumberedLine, Reading, Setting, Stated } from '../reading.ts';
import { PARTS } from '../rules.ts';

export interface Title extends NumberedLine {
  afterBlank: boolean;
}

const RULE_WORDS = PARTS.map(({ mentions = '(?!)' }) => `(${mentions})`).join('|');
/** Besides the known words, any adjective of "Skyscrapers" is suspect: setters invent variants all the time. */
const MENTION = new RegExp(
  `(?<![a-z])(?:${RULE_WORDS}|(?:${FOREIGN_RULES})s?|(?<=<)(?:clue|constraint)s?|[a-z]{2,20}(?= skyscraper)|(?<=skyscrapers with )[a-z]+)(?![a-z])`,
  'gi',
);
const HARMLESS =
  /^(?:\w+day|the|an?|of|in|for|and|to|my|our|this|daily|weekly|weekend|easy|medium|hard|expert|extreme|tricky|classic|standard|normal|plain|simple|small|large|big|new|first|next|solved?|play|more|some|sudoku|name|type|puzzles?|no|one|two|three|all|givens?|clues|boxes|answers?|solutions?)$/i;
const DESCRIBING_KEYS = new Set(['title', 'variant', 'variants', 'rules', 'type', 'puzzle_type']);
const ADDRESSES = /https?:\S+/g;
const DATES_AND_SIZES = /\d{1,4}([-/.:])\d\d?\1\d{1,4}|\d\d:\d\d|\d+ ?[x×] ?\d+|\[\d+\]/gi;

const isText = (value: unknown): boolean => typeof value === 'string';

function holdsNumbers({ text }: NumberedLine): boolean {
  const rest = text.slice(0, 2000).replace(ADDRESSES, '').replace(DATES_AND_SIZES, '');
  return (rest.match(/(?<![\da-z])\d\d?(?!\d)/gi)?.length ?? 0) > 3 || /\d\.\.[\d.]{2}\d/.test(rest);
}

export class Heading {
  /** The options, with the rules of the header in force. */
  setting: Setting;
  /** A header that no record has followed yet. */
  header: NumberedLine | undefined;
  /** The header in force, if it is a comment. */
  private comment: string | undefined;
  /** More comments stood between it and its puzzle, so it heads the file and not just a group. */
  private isPreamble = false;
  /** Prose since the last record. What follows tells whether it is a title or a bad record. */
  titles: Title[] = [];
  /** Each word that names a rule, with the rule's part if it is one of ours. */
  private readonly mentions = new Map<string, (typeof PARTS)[number] | undefined>();
  private readonly options: Setting;
  private readonly hasPlainOptions: boolean;

  constructor(options: Setting) {
    this.options = options;
    this.setting = options;
    this.hasPlainOptions =
      (options.format ?? 'sudoku') === 'sudoku' && Object.keys(options.stated).length === 0;
  }

  get statesRules(): boolean {
    const isRule = (key: string): boolean =>
      key !== 'kind' && key !== 'size' && !(key in this.options.stated);
    return this.setting !== this.options && Object.keys(this.setting.stated).some(isRule);
  }

  /** Neither a line nor an option has anything to say about the next puzzle. */
  get isSilent(): boolean {
    const isUnchanged = this.setting === this.options && !this.header;
    return isUnchanged && this.hasPlainOptions && this.titles.length === 0 && this.mentions.size === 0;
  }

  mention(text: string): void {
    for (const found of text.slice(0, 2000).replace(ADDRESSES, '').matchAll(MENTION)) {
      const part = PARTS.find((_, at) => found[at + 1]);
      const word = part ? found[0].toLowerCase() : found[0];
      if (!HARMLESS.test(word) && this.mentions.size < 20) this.mentions.set(word, part);
    }
  }

  addHeader(line: NumberedLine, stated: Stated, isComment: boolean): void {
    const before = this.header && !(stated.kind && this.setting.stated.kind) ? this.setting : this.options;
    this.setting = { ...this.options, stated: { ...before.stated, ...stated } };
    this.header = line;
    this.comment = isComment ? line.text : undefined;
    this.isPreamble = false;
    // A rule that needs a section is only announced.
    if (!/\b(?:no|off|false|0)\b|symbols/i.test(line.text)) this.mention(line.text);
  }

  /** Whether a comment ends the reach of a header that was itself a comment. */
  isEndedBy(afterBlank: boolean): boolean {
    return this.comment !== undefined && (afterBlank || !(this.header || this.isPreamble));
  }

  addComment(text: string, endsHeader: boolean): void {
    this.mention(endsHeader ? `${this.comment} ${text}` : text);
    this.isPreamble = true;
    if (endsHeader) this.dropHeader();
  }

  /** A title that is set off ends the reach of a header that has had its puzzle. */
  addTitle(title: Title, isAfterBlock: boolean): void {
    if (!this.header && (title.afterBlank || isAfterBlock)) this.dropHeader();
    this.titles.push(this.titles.at(-1)?.afterBlank ? { ...title, afterBlank: true } : title);
    this.mention(title.text);
  }

  /** A warning for each rule that was mentioned, and that the puzzle lacks. */
  unapplied(puzzle: Puzzle): Message[] {
    const lacking = [...this.mentions].filter(([, part]) => !part?.header(puzzle)).slice(0, 3);
    return lacking.map(([word, part]) =>
      readingWarning('rule-mentioned', { word, isKnown: Boolean(part), section: part?.section?.name }),
    );
  }

  warningsFor({ puzzle, format }: Pick<Reading, 'puzzle' | 'format'>, isFirst: boolean): Message[] {
    const { header, titles } = this;
    const { size } = this.setting.stated;
    if (header && size && size !== puzzle.size && formatOf(format).isBlock) {
      throw readingError('header-size', { found: puzzle.size, size, header: header.number });
    }
    for (const key in format === 'json' ? puzzle : {}) {
      if (DESCRIBING_KEYS.has(key)) this.mention([puzzle[key as keyof Puzzle]].flat().filter(isText).join());
    }
    const warnings = this.mentions.size > 0 ? this.unapplied(puzzle) : [];
    const isLoose =
      header && this.comment && !/[:\d]|sudoku|skyscraper/i.test(this.comment) && this.statesRules;
    if (isLoose) warnings.push(readingWarning('comment-as-rule', { header: header.number }));
    if (!header && format !== 'json' && this.statesRules) warnings.push(readingWarning('header-reused'));
    const numbered = titles.find(holdsNumbers);
    const title = (numbered ?? (format === 'json' && isFirst ? titles[0] : undefined))?.number;
    if (title) warnings.push(readingWarning(numbered ? 'numbers-left-out' : 'title-before-json', { title }));
    return warnings;
  }

  /** After a record. A header with a size covers only one block. */
  clear(wasBlock: boolean): void {
    if (this.header && this.setting.stated.size && wasBlock) this.dropHeader();
    this.header = undefined;
    if (this.titles.length > 0) this.titles = [];
    if (this.mentions.size > 0) this.mentions.clear();
  }

  private dropHeader(): void {
    [this.setting, this.header, this.comment] = [this.options, undefined, undefined];
  }
}
