// A book's pages in order: title, imprint, contents, rules, chapters, answers, worked solutions.
import { puzzlesOn, type Sheet } from '../exercise.ts';
import { type Entry, entriesOf } from '../layout/key-pages.ts';
import { type Context, type Layout, layoutOf } from '../layout/page.ts';
import { chunks } from '../layout/tiling.ts';
import { workedPages } from '../layout/worked-pages.ts';
import { type Chapter, chapterOf, chapterPages, rangeOf } from './chapters.ts';
import { compactKeyPages, type KeyPart } from './compact-key.ts';
import { type ContentsLine, contentsPages } from './contents.ts';
import { BLANK_PAGE, imprintPage, openingPage, titlePage } from './display-pages.ts';
import { type BookPage, framed } from './frame.ts';
import { bodyOf, gutterFor } from './margins.ts';
import { rulesPages } from './rules-pages.ts';

class Binder {
  readonly pages: BookPage[] = [];
  /** Where each part that the contents list starts, from 0. */
  private readonly starts = new Map<Chapter | 'rules' | 'key' | 'worked', number>();
  /** The page of the key that has the answer to each number, from 1. */
  private readonly answerPages = new Map<number, number>();
  private readonly hasChapters: boolean;

  constructor(
    private readonly context: Context,
    private readonly chapters: readonly Chapter[],
  ) {
    const { settings } = context;
    this.hasChapters = chapters.length > 1;
    const exercises = chapters.flatMap((chapter) => chapter.exercises);
    const hasWorked = exercises.some(({ moves }) => moves?.length);
    this.pages.push(titlePage(context, puzzlesOn(chapters)), imprintPage(context));
    this.pages.push(...contentsPages(context, this.contentsLines(hasWorked)));
    this.starts.set('rules', this.pages.length);
    this.pages.push(...rulesPages(context, exercises));
    const parts = chapters.map((chapter, at) => this.addChapter(chapter, at + 1));
    if (settings.key) this.addKey(parts);
    if (hasWorked) this.addWorked(parts.flatMap(({ entries }) => entries));
    this.finishLeaf();
  }

  /** So that the next page is a right-hand one. */
  private finishLeaf(): void {
    if (this.pages.length % 2 === 1) this.pages.push(BLANK_PAGE);
  }

  /** So that the next page is a left-hand one. */
  private turnLeaf(): void {
    if (this.pages.length % 2 === 0) this.pages.push(BLANK_PAGE);
  }

  private contentsLines(hasWorked: boolean): ContentsLine[] {
    const { settings, sentences } = this.context;
    const line = (part: Chapter | 'rules' | 'key' | 'worked', title: string): ContentsLine => ({
      title,
      page: () => this.starts.get(part) ?? 0,
    });
    return [
      ...(settings.rules === false ? [] : [line('rules', settings.words.rules)]),
      ...this.chapters.map((chapter, at) => ({
        ...line(chapter, chapter.title),
        number: this.hasChapters ? at + 1 : undefined,
        note: settings.numbers ? rangeOf(this.context, chapter) : undefined,
      })),
      ...(settings.key ? [line('key', settings.words.answers)] : []),
      ...(hasWorked ? [line('worked', sentences.workedSolutions)] : []),
    ];
  }

  private addChapter(chapter: Chapter, number: number): KeyPart {
    this.finishLeaf();
    const start = this.pages.length;
    this.starts.set(chapter, start);
    if (this.hasChapters) this.pages.push(openingPage(this.context, chapter, number));
    const { perPage, pages } = chapterPages(this.context, chapter);
    const entries = entriesOf(chapter, this.pages.length + 1, perPage);
    for (const [at, group] of chunks(entries, perPage).entries())
      this.pages.push({ ...pages[at], footnote: () => this.whereAnswered(group) });
    this.pages[start].bookmarks = [{ title: chapter.title }];
    return { title: this.hasChapters ? chapter.title : '', entries };
  }

  private whereAnswered(entries: readonly Entry[]): string {
    const { sentences, settings } = this.context;
    const pages = [...new Set(entries.flatMap(({ number }) => this.answerPages.get(number) ?? []))];
    if (pages.length === 0) return '';
    const range = pages.length > 1 ? `${pages[0]}–${pages.at(-1)}` : String(pages[0]);
    return sentences.answersAt(settings.words.answers, sentences.page(settings.words.page, range));
  }

  /** It starts overleaf from the last puzzles, so that no answer faces its puzzle. */
  private addKey(parts: readonly KeyPart[]): void {
    const { sentences, settings } = this.context;
    this.turnLeaf();
    this.starts.set('key', this.pages.length);
    for (const { entries, ...page } of compactKeyPages(this.context, parts)) {
      const numbers = entries.map(({ number }) => number);
      const range = sentences.puzzles(settings.words.puzzles, Math.min(...numbers), Math.max(...numbers));
      this.pages.push({ ...page, footnote: () => (settings.numbers && numbers.length > 0 ? range : '') });
      for (const number of numbers) this.answerPages.set(number, this.pages.length);
    }
  }

  private addWorked(entries: readonly Entry[]): void {
    const section = this.context.sentences.workedSolutions;
    const pages = entries.flatMap((entry) => workedPages(this.context, entry));
    if (!this.context.settings.key) this.turnLeaf();
    this.starts.set('worked', this.pages.length);
    for (const [at, page] of pages.entries()) {
      const own = (page.bookmarks ?? []).map(({ title }) => ({ title, isNested: true }));
      this.pages.push({ ...page, section, bookmarks: at === 0 ? [{ title: section }, ...own] : own });
    }
  }
}

/** A wider gutter may cost pages, and more pages may need a wider gutter. This settles within a few rounds. */
export function planBook(shared: Omit<Context, 'body'>, sheets: readonly Sheet[]): Layout {
  const chapters = sheets.map((sheet) => chapterOf(shared, sheet));
  for (let gutter = gutterFor(0); ; ) {
    const context: Context = { ...shared, body: bodyOf(shared.settings.paper, gutter) };
    const { pages } = new Binder(context, chapters);
    const needed = gutterFor(pages.length);
    if (needed <= gutter) return layoutOf(context, pages, (page, index) => framed(context, page, index));
    gutter = needed;
  }
}
