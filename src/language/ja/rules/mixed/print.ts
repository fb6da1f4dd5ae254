import type { StreetFacts } from '../../../facts/paper.ts';

export default function tellStreet({ seen }: StreetFacts): string {
  return `見えるビルは${seen.length}棟、いちばん手前の高さは${seen[0]}なので、手がかりは「${seen.length}」か「${seen[0]}」です`;
}
