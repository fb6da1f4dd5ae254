// What the status region says, apart from hints. It falls silent when the board changes.

import { type Signal, signal } from '@preact/signals';
import { shellWords } from '../../../language/areas/app/shell.ts';
import { language, local, withWords } from '../../language.ts';
import type { Tone } from '../../ui/notice.tsx';
import { boardKey } from './session.ts';

export interface Message {
  text: string;
  /** `echo` is for screen readers only: it repeats what everyone else can see on the board. */
  tone: Tone | 'echo';
  /** True at first for a passing remark. Faults stay in view instead. */
  isNews: boolean;
}

export const message: Signal<Message | undefined> = signal();

const NEWS_MS = 4000;

export function say(text: string, tone: Message['tone'] = 'info'): void {
  const said = { text, tone, isNews: tone === 'info' || tone === 'good' };
  message.value = said;
  setTimeout(() => {
    if (said.isNews && message.value === said) message.value = { ...said, isNews: false };
  }, NEWS_MS);
}

/** The errors' sentences are no part of the first load, and may be just what cannot be fetched. */
export async function sayFailure(error: unknown): Promise<void> {
  const text = await withWords(import('../../message.ts')).then(
    ({ messageOf }) => messageOf(error),
    () => local(shellWords).fetchFailed,
  );
  say(text, 'bad');
}

export function hush(): void {
  message.value = undefined;
}

boardKey.subscribe(hush);
language.subscribe(hush);
