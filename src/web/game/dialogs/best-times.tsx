import type { JSX } from 'preact';
import { LEVELS } from '../../../data/puzzle.ts';
import { bestTime, clockText, type Result } from '../../../play/results.ts';

export function BestTimes({ results }: { results: Result[] }): JSX.Element {
  if (results.length === 0) return <p class="muted">Finish a puzzle, and its time will be here.</p>;
  const rank = ({ level }: Result): number => (level ? LEVELS.indexOf(level) : -1);
  const nameOf = ({ kind, level }: Result): string => `${kind} ${level ?? ''}`;
  const sorted = results.toSorted(
    (a, b) => a.kind.localeCompare(b.kind, 'en', { numeric: true }) || rank(a) - rank(b),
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
        {[...new Set(sorted.map(nameOf))].map((name) => {
          const group = results.filter((result) => nameOf(result) === name);
          const best = bestTime(group);
          return (
            <tr key={name}>
              <td>{name}</td>
              <td>{group.length}</td>
              <td>{best === undefined ? '–' : clockText(best)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
