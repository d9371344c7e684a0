// One tap can put another control under the finger: the next guest's ✕, Pass after Confirm, a sheet's button.
const GESTURE_MS = 450;
const REACH_PX = 36;

interface Tap {
  event: MouseEvent;
  control: Element;
  meaning: string;
}

const controlOf = (element: Element | null) => element?.closest("button, a, dialog") ?? null;

/** The same element may come to say something else, or to answer another turn. */
const meaningOf = (control: Element) =>
  `${control.closest("main")?.dataset.turn} ${control.ariaLabel ?? control.textContent}`;

function isReplaced({ event, control, meaning }: Tap): boolean {
  const there = controlOf(document.elementFromPoint(event.clientX, event.clientY));
  return there !== control || meaningOf(control) !== meaning;
}

/** A mouse counts its clicks. A finger does not on every phone, so its place must tell. */
function continues(first: MouseEvent, next: MouseEvent, byMouse: boolean): boolean {
  const isNear = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY) < REACH_PX;
  return next.timeStamp - first.timeStamp < GESTURE_MS && (byMouse ? next.detail > 1 : isNear);
}

/** All over the app, a control that has just taken another's place ignores the rest of that gesture. */
export function guardSecondTaps(): void {
  let last: Tap | null = null;
  let byMouse = false;

  function judge(event: MouseEvent) {
    const byKeyboard = event.detail === 0;
    if (byKeyboard) return;
    if (last && continues(last.event, event, byMouse) && isReplaced(last)) {
      event.stopPropagation();
      return event.preventDefault();
    }
    const control = controlOf(event.target as Element);
    last = control && { event, control, meaning: meaningOf(control) };
  }

  addEventListener("pointerdown", ({ pointerType }) => (byMouse = pointerType === "mouse"), true);
  addEventListener("click", judge, true);
}
