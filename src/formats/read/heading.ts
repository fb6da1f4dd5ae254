// What the lines between puzzles say about the next one. A header states rules; titles and comments state nothing,
// but what they mention and the numbers in them must not vanish without a word.
import type { Message } from '../../data/errors.ts';
import { readingError, readingWarning } from '../../language/en/errors/reading.ts';
import { formatOf } from '../list.ts';
import type { Context, NumberedLine, Reading, Stated } from '../reading.ts';
import { addMentions, type Mentions, mentionWarnings } from './mentions.ts';

export interface Title extends NumberedLine {
  afterBlank: boolean;
}

/** More than a date, a number and a size. */
function holdsNumbers({ text }: NumberedLine): boolean {
  const rest = text
    .slice(0, 2000)
    .replace(/https?:\S+|\d{1,4}([-/.:])\d\d?\1\d{1,4}|\d\d:\d\d|\d+ ?[x×] ?\d+|\[\d+\]/gi, '');
  return (rest.match(/(?<!\d)\d\d?(?!\d)/g)?.length ?? 0) > 3 || /[\d.]*\d\.\.[\d.]{3}/.test(rest);
}

export class Heading {
  /** The options, with the rules of the header in force. */
  context: Context;
  /** A header that no record has followed yet. */
  header: NumberedLine | undefined;
  /** Prose since the last record. What follows tells whether it is a title or a bad record. */
  titles: Title[] = [];
  mentions: Mentions = new Map();
  private readonly options: Context;
  /** The header in force, if it is a comment. */
  private comment: string | undefined;

  constructor(options: Context) {
    this.options = options;
    this.context = options;
  }

  get statesRules(): boolean {
    const isRule = (key: string): boolean =>
      key !== 'kind' && key !== 'size' && !(key in this.options.stated);
    return this.context !== this.options && Object.keys(this.context.stated).some(isRule);
  }

  get isCommentInForce(): boolean {
    return this.comment !== undefined;
  }

  addHeader(line: NumberedLine, stated: Stated, isComment: boolean): void {
    const before = this.header && !(stated.kind && this.context.stated.kind) ? this.context : this.options;
    this.context = { ...this.options, stated: { ...before.stated, ...stated } };
    this.header = line;
    this.comment = isComment ? line.text : undefined;
    // A rule that needs a section is only announced.
    if (!/\b(?:no|off|false|0)\b|symbols/i.test(line.text)) addMentions(this.mentions, line.text);
  }

  /** A comment that starts a paragraph ends the reach of a header that was itself a comment. */
  addComment(text: string, afterBlank: boolean): void {
    if (afterBlank && this.comment) {
      if (!this.header) addMentions(this.mentions, this.comment);
      this.dropHeader();
    }
    addMentions(this.mentions, text);
  }

  /** A title that is set off ends the reach of a header that has had its puzzle. */
  addTitle(line: NumberedLine, afterBlank: boolean, isAfterBlock: boolean): void {
    if (!this.header && (afterBlank || isAfterBlock)) this.dropHeader();
    this.titles.push({ ...line, afterBlank: afterBlank || (this.titles.at(-1)?.afterBlank ?? false) });
    addMentions(this.mentions, line.text);
  }

  warningsFor({ puzzle, format }: Reading, isFirst: boolean): Message[] {
    const { header, titles, mentions } = this;
    const { size } = this.context.stated;
    if (header && size && size !== puzzle.size && formatOf(format).isBlock) {
      throw readingError('header-size', { found: puzzle.size, size, header: header.number });
    }
    const warnings = mentions.size > 0 ? mentionWarnings(mentions, puzzle) : [];
    if (!header && format !== 'json' && this.statesRules) warnings.push(readingWarning('header-reused'));
    const numbered = titles.find(holdsNumbers);
    if (numbered) warnings.push(readingWarning('numbers-left-out', { title: numbered.number }));
    else if (format === 'json' && isFirst && titles.length > 0) {
      warnings.push(readingWarning('title-before-json', { title: titles[0].number }));
    }
    return warnings;
  }

  /** After a record. A header with a size covers only one block. */
  clear(wasBlock: boolean): void {
    if (this.header && this.context.stated.size && wasBlock) this.dropHeader();
    this.header = undefined;
    if (this.titles.length > 0) this.titles = [];
    if (this.mentions.size > 0) this.mentions.clear();
  }

  private dropHeader(): void {
    this.context = this.options;
    this.header = undefined;
    this.comment = undefined;
  }
}
