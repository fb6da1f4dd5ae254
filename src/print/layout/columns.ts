// Blocks that flow down one column and on into the next, as in a newspaper.
import { type Box, placed, type Shape } from '../../render/drawing.ts';

export interface Block {
  height: number;
  /** It must not be the last of its column. */
  keepsWithNext?: boolean;
  /** From 0, 0. */
  draw(): Shape[];
}

const COLUMN_GAP = 16;

export function heightOf(blocks: readonly Block[]): number {
  return blocks.reduce((total, { height }) => total + height, 0);
}

export function columnWidth(area: Box, count: number): number {
  return (area.width - (count - 1) * COLUMN_GAP) / count;
}

/** Runs of blocks that belong together. One that no column could hold falls apart into its blocks. */
function runsOf(blocks: readonly Block[], room: number): Block[][] {
  const runs: Block[][] = [[]];
  for (const block of blocks) {
    runs[runs.length - 1].push(block);
    if (!block.keepsWithNext) runs.push([]);
  }
  return runs.flatMap((run) => (heightOf(run) > room ? run.map((block) => [block]) : [run]));
}

/** `roomIn` gives the height of each column. The first must be the shortest. */
export function flow(blocks: readonly Block[], roomIn: (column: number) => number): Block[][] {
  const columns: Block[][] = [[]];
  for (const run of runsOf(blocks, roomIn(0))) {
    const column = columns[columns.length - 1];
    if (column.length > 0 && heightOf(column) + heightOf(run) > roomIn(columns.length - 1))
      columns.push([...run]);
    else column.push(...run);
  }
  return columns;
}

export function drawColumns(columns: readonly Block[][], area: Box, width: number): Shape[] {
  return columns.flatMap((blocks, at) => {
    let y = area.y;
    return blocks.map(({ height, draw }) => {
      y += height;
      return placed(draw(), area.x + at * (width + COLUMN_GAP), y - height);
    });
  });
}
