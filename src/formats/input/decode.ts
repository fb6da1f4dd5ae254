// Bytes to text, for files whose encoding nobody states.

/** Node and browsers both have it, but the core is compiled without the types of either. */
declare const TextDecoder: new (encoding: string, options?: { fatal: boolean }) => Decoder;
interface Decoder {
  decode(bytes: Uint8Array, options?: { stream: boolean }): string;
}

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

const BYTES_TO_JUDGE_BY = 512;
const NEWLINE = 0x0a;

/** How sure it is that this byte, next to a zero, is ASCII: 0x25 and 0x30 also make ─ and the ideographic space. */
function asciiEvidence(byte: number): number {
  if (byte === 0x25) return 0;
  if (byte === 0x30) return 0.125;
  return byte >= NEWLINE && byte < 0x7f ? 1 : 0;
}

function detectEncoding(bytes: Uint8Array): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const length = Math.min(bytes.length, BYTES_TO_JUDGE_BY);
  let little = 0;
  let big = 0;
  for (let at = 0; at + 1 < length; at += 2) {
    if (bytes[at + 1] === 0) little += asciiEvidence(bytes[at]);
    if (bytes[at] === 0) big += asciiEvidence(bytes[at + 1]);
  }
  if (Math.max(little, big) <= length / 32) return 'utf-8';
  return little >= big ? 'utf-16le' : 'utf-16be';
}

/** A whole line of plain ASCII is enough, so that typed input is answered line by line. */
function isEnoughToJudge(bytes: Uint8Array): boolean {
  if (bytes.length >= BYTES_TO_JUDGE_BY) return true;
  return bytes.length > 8 && bytes.includes(NEWLINE) && bytes.every((byte) => byte > 0 && byte < 0x80);
}

/** The length without a last UTF-8 character that may still be incomplete. */
function settledLength(bytes: Uint8Array): number {
  for (let at = bytes.length - 1; at >= Math.max(0, bytes.length - 3) && bytes[at] >= 0x80; at--) {
    if (bytes[at] >= 0xc0) return at;
  }
  return bytes.length;
}

/** A line that is not UTF-8 is taken as Windows-1252, which is what spreadsheets save as "CSV". */
function decodeEightBit(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const middle = bytes.length >> 1;
    const cut = bytes.lastIndexOf(NEWLINE, middle - 1) + 1 || bytes.indexOf(NEWLINE, middle) + 1;
    if (cut === 0 || cut === bytes.length) return new TextDecoder('windows-1252').decode(bytes);
    return decodeEightBit(bytes.subarray(0, cut)) + decodeEightBit(bytes.subarray(cut));
  }
}

/** Decodes UTF-8, UTF-16 of either byte order (with or without a mark) and Windows-1252, a chunk at a time. */
export class ByteDecoder {
  private held: Uint8Array = new Uint8Array(0);
  private encoding: Encoding | undefined;
  private utf16: Decoder | undefined;

  push(chunk: Uint8Array): string {
    return this.decode(chunk, true);
  }

  end(): string {
    return this.decode(new Uint8Array(0), false);
  }

  private decode(chunk: Uint8Array, stream: boolean): string {
    const bytes = new Uint8Array(this.held.length + chunk.length);
    bytes.set(this.held);
    bytes.set(chunk, this.held.length);
    this.held = bytes;
    if (!this.encoding && stream && !isEnoughToJudge(bytes)) return '';
    this.encoding ??= detectEncoding(bytes);
    const length = stream && this.encoding === 'utf-8' ? settledLength(bytes) : bytes.length;
    this.held = bytes.slice(length);
    if (this.encoding === 'utf-8') return decodeEightBit(bytes.subarray(0, length));
    this.utf16 ??= new TextDecoder(this.encoding);
    return this.utf16.decode(bytes, { stream });
  }
}

export function decodeBytes(bytes: Uint8Array): string {
  const decoder = new ByteDecoder();
  return decoder.push(bytes) + decoder.end();
}
