// What the game says once a puzzle is solved. `kind` is the name of its kind, such as "6×6 parks".
import type { Level } from '../../../data/puzzle.ts';
import { counted } from '../names.ts';

export interface Contest {
  kind: string;
  level?: Level;
}

const contestName = ({ kind, level }: Contest): string => (level ? `${level} ${kind}` : kind);

const finish = {
  next: 'Next puzzle',
  again: 'Play again',
  wasDaily: 'That was today’s puzzle.',
  wasPractice: 'Practice starts part of the way in, so it sets no best time.',
  hadHelp: (times: number): string =>
    `You had help with this puzzle ${times === 1 ? 'once' : `${times} times`}. Best times count games without any.`,
  isBest: (contest: Contest): string => `All your own work, and your best ${contestName(contest)} yet.`,
  isNotBest: (contest: Contest, bestTime: string): string =>
    `All your own work. Your best ${contestName(contest)} took ${bestTime}.`,
  total: (count: number): string => `${counted(count, 'puzzle')} finished so far.`,
};

export default finish;
