import type { JSX } from 'preact';
import { LEVELS } from '../../../data/puzzle.ts';
import { dialogsWords } from '../../../language/areas/app/dialogs.ts';
import { describingWords } from '../../../language/areas/describing.ts';
import { bestTime, clockText, contestOf, type Result } from '../../../play/results.ts';
import { language, local } from '../../language.ts';

export function BestTimes({ results }: { results: Result[] }): JSX.Element {
  const words = local(dialogsWords).times;
  if (results.length === 0) return <p class="muted">{words.none}</p>;
  const kindName = local(describingWords).kind;
  const rank = ({ level }: Result): number => (level ? LEVELS.indexOf(level) : -1);
  const sorted = results.toSorted(
    (a, b) =>
      kindName(a.kind).localeCompare(kindName(b.kind), language.value, { numeric: true }) ||
      rank(a) - rank(b),
  );
  return (
    <table class="table">
      <thead>
        <tr>
          <th>{words.puzzles}</th>
          <th>{words.done}</th>
          <th>{words.best}</th>
        </tr>
      </thead>
      <tbody>
        {[...new Set(sorted.map(contestOf))].map((contest) => {
          const group = results.filter((result) => contestOf(result) === contest);
          const [{ kind, level }] = group;
          const best = bestTime(group);
          return (
            <tr key={contest}>
              <td>{local(dialogsWords).games.name({ kind: kindName(kind), level })}</td>
              <td>{group.length}</td>
              <td>{best === undefined ? '–' : clockText(best)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
