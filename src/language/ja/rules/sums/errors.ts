export default {
  'two-clue-kinds': ({ sums, clueKind }: { sums: boolean; clueKind: string }) =>
    `sumsが${sums}なのに、clueKindが「${clueKind}」になっています。手がかりの種類は1問に1つです`,
};
