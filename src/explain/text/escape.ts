/** A puzzle's symbols and id may be any characters, and must stay text in Markdown. */
export function escaped(text: string): string {
  return text.replace(/[\\`*_[\]<>&|~$#@]|:(?=\S)|^[-+=]/g, '\\$&').replace(/^(\d+)([.)])/, '$1\\$2');
}
