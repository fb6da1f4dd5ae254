import type { JSX } from 'preact';
import { LEVELS } from '../../../data/puzzle.ts';
import { kindName } from '../../../language/en/rule-names.ts';
import { bestTime, clockText, contestOf, type Result } from '../../../play/results.ts';

export function BestTimes({ results }: { results: Result[] }): JSX.Element {
  if (results.length === 0) return <p class="muted">Finish a puzzle, and its time will be here.</p>;
  const rank = ({ level }: Result): number => (level ? LEVELS.indexOf(level) : -1);
  const sorted = results.toSorted(
    (a, b) => kindName(a.kind).localeCompare(kindName(b.kind), 'en', { numeric: true }) || rank(a) - rank(b),
  );
  return (
    <table class="table">
      <thead>
        <tr>
          <th>Puzzles</th>
          <th>Done</th>
          <th>Best without help</th>
        </tr>
      </thead>
      <tbody>
        {[...new Set(sorted.map(contestOf))].map((contest) => {
          const group = results.filter((result) => contestOf(result) === contest);
          const [{ kind, level }] = group;
          const best = bestTime(group);
          return (
            <tr key={contest}>
              <td>
                {kindName(kind)} {level}
              </td>
              <td>{group.length}</td>
              <td>{best === undefined ? '–' : clockText(best)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
