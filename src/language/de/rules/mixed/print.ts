import type { StreetFacts } from '../../../facts/paper.ts';

export default function tellStreet({ seen }: StreetFacts): string {
  return `Du siehst ${seen.length} Häuser, und das erste hat die Höhe ${seen[0]}; am Rand kann also ${seen.length} oder ${seen[0]} stehen`;
}
