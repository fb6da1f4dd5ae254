import type { JSX } from 'preact';
import { shareWords } from '../../../language/areas/app/share.ts';
import { local } from '../../language.ts';
import { gameLink } from '../../shell/address.ts';
import { LinkBox } from '../../ui/link-box.tsx';
import { game } from '../state/session.ts';

export function Share(): JSX.Element {
  return (
    <>
      <p>{local(shareWords).fromGame}</p>
      <LinkBox url={gameLink(game.value.number ?? game.value.puzzle)} />
    </>
  );
}
