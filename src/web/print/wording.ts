import { messageIn } from '../worker/client.ts';

/** An error or a warning of the library, with advice that names this page's controls. */
export function sentenceOf(news: unknown): string {
  return messageIn({}, news);
}
