import { quoted } from '../names.ts';

/** 「sizeが0になっています。1以上の整数にしてください」 */
export function mustBe(name: string, found: unknown, wanted: string): string {
  return `${name}が${quoted(found)}になっています。${wanted}にしてください`;
}
