import type { Message } from '../data/errors.ts';

export interface Worksheet {
  pageCount: number;
  /** A sentence for each puzzle that lacks its answer or its worked solution, is a repeat, or was left out. */
  warnings: string[];
  /** The same with their codes and facts. */
  messages: Message[];
  /** What a page holds, in a few words. Pages count from 0. */
  describe(index: number): string;
  /** One page, with its letters as outlines, so that it needs no font. */
  svg(index: number): string;
  pdf(onPage?: (done: number, total: number) => void): AsyncIterable<Uint8Array>;
}
