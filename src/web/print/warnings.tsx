import type { JSX } from 'preact';
import type { Message } from '../../data/errors.ts';
import { printWords } from '../../language/areas/app/print.ts';
import { errorText } from '../../language/error-text.ts';
import { language, local } from '../language.ts';
import { messageOf } from '../message.ts';
import { Notice } from '../ui/notice.tsx';

/** Repeats, and whatever the pages will lack. A long list scrolls, under its count. They come
 * in the language of the pages, which may not be that of the app. */
export function Warnings({ messages }: { messages: readonly Message[] }): JSX.Element | null {
  if (messages.length === 0) return null;
  return (
    <Notice tone="warning">
      {messages.length > 1 && <strong>{local(printWords).status.warnings(messages.length)}</strong>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard */}
      <ul class="print-missing" tabIndex={0}>
        {messages.map((message) => (
          <li key={message.text}>{messageOf(errorText(message, language.value) ?? message)}</li>
        ))}
      </ul>
    </Notice>
  );
}
