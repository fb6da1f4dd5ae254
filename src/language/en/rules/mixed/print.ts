import type { StreetFacts } from '../../../facts/paper.ts';

export default function tellStreet({ seen }: StreetFacts): string {
  return `you see ${seen.length} buildings and the first is ${seen[0]} high, so the clue could be ${seen.length} or ${seen[0]}`;
}
