export function inBox(index: number): string {
  return `box ${index + 1}`;
}
