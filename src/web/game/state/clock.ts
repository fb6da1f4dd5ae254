import { gameId, isOpen, outcome, paused, seconds } from './session.ts';
import { storeSeconds } from './shelf.ts';

const TICK_MS = 250;
/** A longer gap between ticks means that the machine slept. */
const LONGEST_TICK_MS = 600_000;

/** Counts the time for which an open game is on screen. Returns a function that stops it. */
export function runClock(): () => void {
  let last = performance.now();
  const skip = (): void => {
    last = performance.now();
  };
  const tick = (): void => {
    const elapsed = performance.now() - last;
    skip();
    const isRunning = isOpen.value && outcome.value === 'open' && !paused.value && !document.hidden;
    if (!isRunning || elapsed > LONGEST_TICK_MS) return;
    const before = Math.floor(seconds.value);
    seconds.value += elapsed / 1000;
    if (seconds.value >= before + 1) storeSeconds(gameId.value, seconds.value);
  };
  const timer = setInterval(tick, TICK_MS);
  document.addEventListener('visibilitychange', skip);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', skip);
  };
}
