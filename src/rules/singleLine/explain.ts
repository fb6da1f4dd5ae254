// Rule 0 down the columns: the lower rows only forbid heights.
import type { Finder } from '../../explain/core/finder.ts';
import { masksOfGrid } from '../../explain/core/notes.ts';
import type { ExplainPart } from '../../explain/core/part.ts';
import { stripCells } from '../../model/geometry.ts';

const columnExclusion: Finder = {
  id: 'exclusion',
  isStatic: true,
  sites: ({ board }) => board.candidates.map((_, cell) => ({ house: 0, cells: [cell] })),
  find(notes, site) {
    const [col] = site.cells;
    const givens = masksOfGrid(notes.board);
    const column = stripCells(notes.board.size, 'top', col);
    const holders = column.slice(1).filter((cell) => givens[cell]);
    const losses = notes.narrow(site.cells, () => ~holders.reduce((all, cell) => all | givens[cell], 0));
    return (
      losses && {
        technique: 'exclusion',
        site,
        losses,
        premises: () => [],
        tell: () => ({ reason: { kind: 'columnExclusion', col }, code: '0D', cells: column, focus: holders }),
      }
    );
  },
};

export default { finders: [columnExclusion] } satisfies ExplainPart;
