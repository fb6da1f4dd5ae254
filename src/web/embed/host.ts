// What passes between an embedded game and the page around it.
import { effect, untracked } from '@preact/signals';
import { game, outcome, position, seconds } from '../game/state/session.ts';
import { themeChoice } from '../theme/theme.ts';

const asked = new URLSearchParams(location.search);

/** The text of `?puzzle=`, if there is one. */
export const askedPuzzle: string | undefined = asked.get('puzzle') || undefined;

export function followHostTheme(): void {
  const theme = asked.get('theme');
  if (theme === 'light' || theme === 'dark') themeChoice.value = theme;
}

/** Any site may embed the game, and the message holds nothing private. Returns a function that stops it. */
export function reportSolving(): () => void {
  return effect(() => {
    if (outcome.value !== 'solved') return;
    const report = untracked(() => ({
      type: 'skyscrapers:solved',
      puzzle: game.value.puzzle,
      grid: position.value.grid,
      seconds: Math.floor(seconds.value),
      assists: game.value.assists,
    }));
    parent.postMessage(report, '*');
  });
}
