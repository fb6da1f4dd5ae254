export function focusBoard(): void {
  document.querySelector<HTMLElement>('.stage .lot[tabindex="0"]')?.focus({ preventScroll: true });
}

/** For a button that vanishes when pressed: whoever pressed it by keyboard goes on from the board. */
export function thenToBoard(action: () => unknown): (event: MouseEvent) => void {
  return async ({ detail: clicks }) => {
    await action();
    if (clicks === 0) requestAnimationFrame(focusBoard);
  };
}
