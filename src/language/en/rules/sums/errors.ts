export default {
  'two-clue-kinds': ({ sums, clueKind }: { sums: boolean; clueKind: string }) =>
    `sums is ${sums}, but clueKind is "${clueKind}": a puzzle has one kind of clue`,
};
