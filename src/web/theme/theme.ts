import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { readText, watchStored, writeText } from '../storage.ts';

export type Theme = 'light' | 'dark';
export type ThemeChoice = Theme | 'system';

const KEY = 'theme';

function storedChoice(): ThemeChoice {
  const text = readText(KEY);
  return text === 'light' || text === 'dark' ? text : 'system';
}

/** Whether a media query holds, kept up to date. */
export function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => {
    matches.value = media.matches;
  });
  return matches;
}

const systemIsDark = mediaSignal('(prefers-color-scheme: dark)');

export const reducedMotion: ReadonlySignal<boolean> = mediaSignal('(prefers-reduced-motion: reduce)');
export const themeChoice: Signal<ThemeChoice> = signal(storedChoice());

/** The theme on screen, for whatever is not coloured by CSS. */
export const theme: ReadonlySignal<Theme> = computed(() => {
  if (themeChoice.value !== 'system') return themeChoice.value;
  return systemIsDark.value ? 'dark' : 'light';
});

export function chooseTheme(choice: ThemeChoice): void {
  themeChoice.value = choice;
  writeText(KEY, choice);
}

export function followTheme(): void {
  effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
  watchStored((key) => {
    if (key === KEY) themeChoice.value = storedChoice();
  });
}
