// What the game says once a puzzle is solved.
import type English from '../../en/app/finish.ts';
import type { Contest } from '../../en/app/finish.ts';
import type { Shape } from '../../shape.ts';
import { LEVEL_NAMES } from '../names.ts';

const contestName = ({ kind, level }: Contest): string => (level ? `${kind}・${LEVEL_NAMES[level]}` : kind);

const finish: Shape<typeof English> = {
  next: '次の問題',
  again: 'もう一度',
  wasDaily: '今日の問題をクリアしました。',
  wasPractice: '練習は途中から始まるので、ベストタイムには数えません。',
  hadHelp: (times) =>
    `この問題では手助けを${times}回使いました。ベストタイムになるのは、自力で解いたときだけです。`,
  isBest: (contest) => `自力でクリア。${contestName(contest)}の自己ベストです！`,
  isNotBest: (contest, bestTime) => `自力でクリア。${contestName(contest)}の自己ベストは${bestTime}です。`,
  total: (count) => `これまでに${count}問クリアしました。`,
};

export default finish;
