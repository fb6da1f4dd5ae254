/** A pipe or a terminal that is silent for this long is waiting for something, perhaps for our answer. */
const PAUSE_MS = 50;

/** Whether a read succeeds or fails without a pause in the input. */
export function comesSoon(reading: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    // The extra turn lets input that has arrived be seen first, however late the timer is.
    const timer = setTimeout(() => setImmediate(resolve, false), PAUSE_MS);
    const arrive = (): void => {
      clearTimeout(timer);
      resolve(true);
    };
    reading.then(arrive, arrive);
  });
}
