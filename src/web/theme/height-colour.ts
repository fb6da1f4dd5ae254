// A height has one hue, on the board and in the city. `rise` is its share of the tallest.
import type { Theme } from './theme.ts';

const LOWEST_HUE = 195;
/** By night the range ends at violet: beyond it, dark walls would look brown. */
const HUE_RANGES: Record<Theme, number> = { light: 215, dark: 115 };

/** In degrees of OKLCH. */
export function heightHue(rise: number, theme: Theme): number {
  return LOWEST_HUE + rise * HUE_RANGES[theme];
}
