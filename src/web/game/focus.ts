export function focusBoard(): void {
  document.querySelector<HTMLElement>('.stage .lot[tabindex="0"]')?.focus({ preventScroll: true });
}

/** For a button that vanishes when pressed: whoever pressed it by keyboard goes on from the board. */
export function thenToBoard(action: () => void): (event: MouseEvent) => void {
  return ({ detail: clicks }) => {
    action();
    if (clicks === 0) requestAnimationFrame(focusBoard);
  };
}
