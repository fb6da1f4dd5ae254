// A double click is one action. Where its first click removes, moves, covers or renames the control that was
// pressed, the second would land on something that nobody aimed at, so it is dropped before any page sees it.
// A control that stays as it is, like Undo, still takes every click, unless it has the attribute `data-once`.

interface Click {
  control: Element;
  name: string;
  x: number;
  y: number;
}

/** In pixels. Touch screens also count quick taps that are far apart as a double tap. */
const REACH = 24;

/** The buttons inside a cell come and go by design. */
function controlAt(target: EventTarget | null): Element | undefined {
  const control = target instanceof Element ? target.closest('button, a') : null;
  return control && !control.closest('[role=gridcell]') ? control : undefined;
}

function nameOf(control: Element): string {
  return control.ariaLabel ?? control.textContent;
}

function isStray({ x, y }: MouseEvent, first: Click): boolean {
  if (Math.hypot(x - first.x, y - first.y) > REACH) return false;
  const control = controlAt(document.elementFromPoint(first.x, first.y));
  return control !== first.control || nameOf(control) !== first.name || control.hasAttribute('data-once');
}

export function guardDoubleClicks(): void {
  let last: Click | undefined;
  const onMouse = (event: MouseEvent): void => {
    if (event.detail > 1 && last && isStray(event, last)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click' && event.isTrusted) {
      const control = controlAt(event.target);
      last = control && { control, name: nameOf(control), x: event.x, y: event.y };
    }
  };
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, onMouse, { capture: true });
}
