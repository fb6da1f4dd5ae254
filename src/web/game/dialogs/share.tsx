import type { JSX } from 'preact';
import { ShareForm } from '../../share/share-form.tsx';
import { game } from '../state/session.ts';

export function Share(): JSX.Element {
  return <ShareForm puzzle={game.value.puzzle} number={game.value.number} />;
}
