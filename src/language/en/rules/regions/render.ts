export function inRegion(index: number): string {
  return `region ${index + 1}`;
}
