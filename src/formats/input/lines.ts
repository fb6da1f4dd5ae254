import { MAX_RECORD_LENGTH } from '../limits.ts';

/** A line over the limit comes in several pieces, of which only the last is `ended`. */
export type LineListener = (text: string, number: number, ended: boolean) => void;

/** Cuts chunks into lines at LF, CRLF or CR. Where the chunks were cut makes no difference. */
export class LineSplitter {
  private pending = '';
  private number = 1;
  private afterReturn = false;
  private readonly listener: LineListener;

  constructor(listener: LineListener) {
    this.listener = listener;
  }

  push(chunk: string): void {
    if (chunk === '') return;
    const text = chunk.includes('\r') ? chunk.replace(/\r\n?/g, '\n') : chunk;
    let start = this.afterReturn && chunk[0] === '\n' ? 1 : 0;
    this.afterReturn = chunk.endsWith('\r');
    for (let end = text.indexOf('\n', start); end >= 0; end = text.indexOf('\n', start)) {
      this.append(text.slice(start, end));
      this.endLine();
      start = end + 1;
    }
    this.append(text.slice(start));
  }

  end(): void {
    if (this.pending !== '') this.endLine();
  }

  private append(text: string): void {
    this.pending += text;
    while (this.pending.length > MAX_RECORD_LENGTH) {
      this.listener(this.pending.slice(0, MAX_RECORD_LENGTH), this.number, false);
      this.pending = this.pending.slice(MAX_RECORD_LENGTH);
    }
  }

  private endLine(): void {
    this.listener(this.pending, this.number++, true);
    this.pending = '';
  }
}
