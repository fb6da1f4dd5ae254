export type BoxShape = [width: number, height: number];

/** The boxes that tile a grid without being its rows or columns: nearest a square first, and wide before tall. */
export function boxShapes(size: number): BoxShape[] {
  const shapes: BoxShape[] = [];
  for (let height = 2; height < size; height++) if (size % height === 0) shapes.push([size / height, height]);
  return shapes.sort((a, b) => Math.abs(a[0] - a[1]) - Math.abs(b[0] - b[1]));
}

/** The boxes that a Sudoku of this size has unless it says otherwise. */
export function usualBox(size: number): BoxShape | undefined {
  return boxShapes(size)[0];
}
