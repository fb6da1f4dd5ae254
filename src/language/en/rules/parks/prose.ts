import type { RuleProse } from '../../../rule-prose.ts';

const UNSEEN = 'It is never seen and hides nothing.';

export default {
  name: 'parks',
  summary: `Every row and column also has an empty lot or more, a park. ${UNSEEN}`,
  inFull(puzzles) {
    const counts = [...new Set(puzzles.map(({ parks }) => parks))];
    const many =
      counts.length > 1
        ? 'as many parks as the puzzle says, and that many fewer heights'
        : counts[0] === 1
          ? 'one park'
          : `${counts[0]} parks`;
    return `Every row and column also has ${many}. Mark a park with a cross. ${UNSEEN}`;
  },
  label: 'Parks in each row',
} satisfies RuleProse;
