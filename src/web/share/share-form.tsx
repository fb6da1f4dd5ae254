// The ways to pass a puzzle on: a link to this app or to a setters' site, or a frame for a web page.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Puzzle } from '../../data/puzzle.ts';
import { shareWords } from '../../language/areas/app/share.ts';
import { local } from '../language.ts';
import { gameLink, solverLink } from '../shell/address.ts';
import { Choices } from '../ui/fields.tsx';
import { lazy } from '../ui/lazy.tsx';
import { LinkBox } from '../ui/link-box.tsx';
import { Snippet } from './snippet.tsx';

const SiteLink = lazy(async () => (await import('./site-link.tsx')).SiteLink);

const SITES = { penpa: 'Penpa+', sudokupad: 'SudokuPad', fpuzzles: 'f-puzzles' };

type Destination = 'game' | 'solver' | 'embed' | keyof typeof SITES;

interface Props {
  puzzle: Puzzle;
  /** In the collection, which makes a shorter link. */
  number?: number;
  /** Also offer a link to the Solver page, which this is. */
  fromSolver?: boolean;
}

export function ShareForm({ puzzle, number, fromSolver }: Props): JSX.Element {
  const [destination, setDestination] = useState<Destination>('game');
  const words = local(shareWords);
  const options = Object.entries({ ...words.destinations, ...SITES }) as [Destination, string][];
  const link = gameLink(number ?? puzzle);
  return (
    <>
      <p>{fromSolver ? words.fromSolver : words.fromGame}</p>
      <Choices
        label={words.opensIn}
        value={destination}
        options={options.filter(([option]) => fromSolver || option !== 'solver')}
        onChange={setDestination}
      />
      {destination === 'game' ? (
        <LinkBox key={destination} url={link} />
      ) : destination === 'solver' ? (
        <LinkBox key={destination} url={solverLink(puzzle)} />
      ) : destination === 'embed' ? (
        <Snippet link={link} />
      ) : (
        <SiteLink puzzle={puzzle} site={destination} />
      )}
    </>
  );
}
