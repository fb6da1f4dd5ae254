import type { JSX } from 'preact';
import { gameLink } from '../../shell/address.ts';
import { LinkBox } from '../../ui/link-box.tsx';
import { game } from '../state/session.ts';

export function Share(): JSX.Element {
  return (
    <>
      <p>The link opens this puzzle from its start, without your moves.</p>
      <LinkBox url={gameLink(game.value.number ?? game.value.puzzle)} />
    </>
  );
}
