import { computed, type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import { LEVELS } from '../../../data/puzzle.ts';
import type { Style } from '../../../play/moves.ts';
import { LARGEST_SIZE_WITH_PLACES } from '../../board/lot.tsx';
import { readStored, watchStored, writeStored } from '../../storage.ts';
import { game } from './session.ts';

const KEY = 'settings';
const flag = (otherwise: boolean): v.GenericSchema<unknown, boolean> => v.fallback(v.boolean(), otherwise);

const Stored = v.object({
  mode: v.fallback(v.picklist(['classic', 'keypad']), () =>
    matchMedia('(pointer: coarse)').matches ? 'keypad' : 'classic',
  ),
  /** Each mode has its own: the classic game leaves exclusion to the player. */
  tidyClassic: flag(false),
  tidyKeypad: flag(true),
  showRules: flag(true),
  showClock: flag(true),
  digitFirst: flag(false),
  /** The player has been told how to keep progress. */
  knowsKeeping: flag(false),
  /** What "New game" deals. */
  wish: v.fallback(
    v.object({
      variant: v.string(),
      rules: v.optional(v.array(v.string())),
      size: v.optional(v.pipe(v.number(), v.integer(), v.minValue(4), v.maxValue(9))),
      level: v.optional(v.picklist(LEVELS)),
      fresh: v.boolean(),
    }),
    { variant: 'plain', fresh: false },
  ),
});

export type Settings = v.InferOutput<typeof Stored>;

/** Only what the player has chosen is stored, so the rest follows the device. */
const chosen = signal<object>({ ...(readStored(KEY) as object) });
watchStored((key) => {
  if (key === KEY) chosen.value = { ...(readStored(KEY) as object) };
});

export const settings: ReadonlySignal<Settings> = computed(() => v.parse(Stored, chosen.value));

/** On a larger board, candidates are too many and too small to click. */
export const hasRoomForButtons: ReadonlySignal<boolean> = computed(
  () => game.value.puzzle.size <= LARGEST_SIZE_WITH_PLACES,
);

export const style: ReadonlySignal<Style> = computed(() => {
  const { mode, tidyClassic, tidyKeypad } = settings.value;
  const classic = mode === 'classic' && hasRoomForButtons.value;
  return { classic, tidy: classic ? tidyClassic : tidyKeypad };
});

export function changeSettings(changes: Partial<Settings>): void {
  chosen.value = { ...chosen.value, ...changes, version: 1 };
  writeStored(KEY, chosen.value);
}
