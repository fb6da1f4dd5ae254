/** A Japanese keyboard types ７ for 7. Unlike NFKC, this leaves symbols such as ① and ½ as they are. */
export function plainDigits(text: string): string {
  return text.replace(/[０-９]/g, (digit) => digit.normalize('NFKC'));
}
