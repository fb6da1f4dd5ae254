export function onDiagonals({ falling, rising }: { falling: boolean; rising: boolean }): string {
  return falling && rising ? 'on both diagonals' : `on the ${falling ? 'falling' : 'rising'} diagonal`;
}
