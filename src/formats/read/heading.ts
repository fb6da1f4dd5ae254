// What the words around a puzzle say about it. A header states rules. Titles, comments and names state nothing,
// but neither a rule that they mention nor the numbers in a title may vanish without a word.
import type { Message } from '../../data/errors.ts';
import { readingError, readingWarning } from '../../language/en/errors/reading.ts';
import { formatOf } from '../list.ts';
import type { NumberedLine, Setting, Stated } from '../reading.ts';
import type { PuzzleRecord } from '../records.ts';
import { readHeader } from '../text/header.ts';
import { holdsNumbers, isLacking, type Mention, mentionsIn } from '../text/mentions.ts';
import { isComment } from '../text/prose.ts';

export type Title = NumberedLine & { afterBlank: boolean };
/** The lines that wait above. They must be read before the rules change. */
type Waiting = { isInSides: boolean; flush(): void };

/** A comment with none of these, such as `#diagonal`, may only name a group of puzzles. */
const OUTRIGHT = /[:\d]|sudoku|skyscraper/i;

export class Heading {
  /** The options, with the rules of the header in force. */
  setting: Setting;
  /** A header that no record has followed yet. */
  header: NumberedLine | undefined;
  /** The header in force, if it is a comment. */
  private comment: string | undefined;
  /** Since that header, if any. With comments between it and its puzzle, it heads the file and not just a group. */
  hasComments = false;
  /** Prose since the last record. What follows tells whether it is a title or a bad record. */
  titles: Title[] = [];
  /** Each waits for the first record that ends on its line or below. */
  mentions: [Mention, line: number][] = [];

  constructor(private readonly options: Setting) {
    this.setting = options;
  }

  get statesRules(): boolean {
    const isRule = ([key, value]: [string, unknown]): boolean =>
      Boolean(value) && !/^(?:kind|size)$/.test(key) && !(key in this.options.stated);
    return this.setting !== this.options && Object.entries(this.setting.stated).some(isRule);
  }

  /** Neither a line nor an option has anything to say about the next puzzle. */
  get isSilent(): boolean {
    const { format = 'sudoku', stated } = this.setting;
    return format === 'sudoku' && !this.titles[0] && !this.mentions[0] && Object.keys(stated).length === 0;
  }

  mention(text: string, line: number): void {
    if (this.mentions.length < 1000) for (const found of mentionsIn(text)) this.mentions.push([found, line]);
  }

  /** Whether the line is a header or a comment. */
  takes(source: string, line: NumberedLine, afterBlank: boolean, above: Waiting): boolean {
    const isRemark = isComment(line.text, this.setting.stated);
    // A comment such as "#diagonal variant" speaks about puzzles; it does not state their rules.
    const stated = isRemark && /variants?\W{0,9}$/i.test(line.text) ? undefined : readHeader(source);
    if (stated) this.addHeader(line, stated, isRemark, above);
    else if (isRemark) this.addComment(line, afterBlank, above);
    return isRemark || stated !== undefined;
  }

  private addHeader(line: NumberedLine, stated: Stated, isRemark: boolean, above: Waiting): void {
    // Among labelled sides, `parks: 1` may come at any point.
    const isNew = stated.kind || Object.keys(stated).some((key) => key in this.setting.stated);
    if (isNew || !above.isInSides) above.flush();
    const before = this.header && !(stated.kind && this.setting.stated.kind) ? this.setting : this.options;
    this.setting = { ...this.options, stated: { ...before.stated, ...stated } };
    this.header = line;
    this.comment = isRemark ? line.text : undefined;
    this.hasComments = false;
  }

  /** A comment may end the reach of a header that was itself a comment. One that only numbers never does. */
  private addComment({ text, number }: NumberedLine, afterBlank: boolean, above: Waiting): void {
    const { header, comment, hasComments } = this;
    const mayEnd = comment !== undefined && !/^\W*(?:puzzle|no)?\W*\d+\W*$/i.test(text.slice(0, 40));
    const ends = mayEnd && (header ? afterBlank && !OUTRIGHT.test(comment) : afterBlank || !hasComments);
    if (ends) above.flush();
    if (ends) this.mention(comment, number);
    this.hasComments = true;
    if (ends) this.dropHeader();
  }

  /** A title that is set off ends the reach of a header that has had its puzzle. */
  addTitle(title: Title, isAfterBlock: boolean): void {
    if (!this.header && (title.afterBlank || isAfterBlock)) this.dropHeader();
    this.titles.push(title);
  }

  /** A warning for each rule that was mentioned and that the puzzle lacks, and for numbers in a title. */
  unread(record: PuzzleRecord, code: 'rule-mentioned' | 'rule-below-puzzle', end: number): Message[] {
    if (!this.titles[0] && !this.mentions[0]) return [];
    const words = new Map(this.mentions.flatMap(([mention, line]) => (line <= end ? [mention] : [])));
    const lacking = [...words].filter((mention) => isLacking(mention, record)).slice(0, 3);
    const facts = lacking.map(([word, part]) => ({ word, isKnown: !!part, section: part?.section?.name }));
    const warnings = facts.map((each) => readingWarning(code, each));
    const title = this.titles.find(({ text }) => holdsNumbers(text));
    return title ? [...warnings, readingWarning('numbers-left-out', { title: title.number })] : warnings;
  }

  warningsFor({ puzzle, format }: PuzzleRecord, isFirst: boolean): Message[] {
    const { header, titles, comment, statesRules } = this;
    const { size = puzzle.size } = this.setting.stated;
    const isMisfit = header && size !== puzzle.size && formatOf(format).isBlock;
    if (isMisfit) throw readingError('header-size', { found: puzzle.size, size, header: header.number });
    const warnings: Message[] = [];
    const isLoose = header && comment && statesRules && !OUTRIGHT.test(comment);
    if (isLoose) warnings.push(readingWarning('comment-as-rule', { header: header.number }));
    if (!header && format !== 'json' && statesRules) warnings.push(readingWarning('header-reused'));
    const title = format === 'json' && isFirst && titles[0]?.number;
    return title ? [...warnings, readingWarning('title-before-json', { title })] : warnings;
  }

  /** After a record. A header with a size covers only one block. */
  clear(wasBlock: boolean, end: number): void {
    if (this.header && this.setting.stated.size && wasBlock) this.dropHeader();
    this.header = undefined;
    if (this.titles.length > 0) this.titles = [];
    if (this.mentions.length > 0) this.mentions = this.mentions.filter(([, line]) => line > end);
  }

  private dropHeader(): void {
    [this.setting, this.header, this.comment] = [this.options, undefined, undefined];
  }
}
