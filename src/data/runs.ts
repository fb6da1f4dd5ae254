/** Neighbours of one kind, together. An item that has no kind stands alone. */
export function runsOf<Item>(items: readonly Item[], kindOf: (item: Item) => string | undefined): Item[][] {
  const runs: Item[][] = [];
  let last: string | undefined;
  for (const item of items) {
    const kind = kindOf(item);
    if (kind !== undefined && kind === last) runs[runs.length - 1].push(item);
    else runs.push([item]);
    last = kind;
  }
  return runs;
}
