// Drops the second tap of a double tap, which would land on whatever the first tap put there.

import { controlAt } from "./dom";
import type { Memory } from "./storage";

const DOUBLE_TAP = 500;
const SLOW_DOUBLE_TAP = 650; // on one square, until a piece that graduated from it has faded
const FINGERTIP = 32;

type Tap = { x: number; y: number; time: number };

/**
 * Ignore accidental second taps in `root`. Return a function that stores the last tap, to call on
 * leaving, since the second tap may land on the next page.
 */
export function dropStrayTaps(root: HTMLElement, tab: Memory) {
  let lastTapped: Element | null | undefined; // undefined if it was on another page
  let lastTap = tab.recall<Tap>("tap") ?? { x: 0, y: 0, time: 0 };

  function dropIfStray(event: MouseEvent) {
    if (!event.detail) return; // the click came from the keyboard
    const time = performance.timeOrigin + event.timeStamp; // when the finger touched, even if busy
    const [control, tap] = [controlAt(event.target), { x: event.clientX, y: event.clientY, time }];
    const within =
      control === lastTapped && control?.hasAttribute("data-square") ? SLOW_DOUBLE_TAP : DOUBLE_TAP;
    const isClose =
      Math.abs(tap.time - lastTap.time) < within &&
      Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < FINGERTIP;
    const hasMoved = controlAt(document.elementFromPoint(lastTap.x, lastTap.y)) !== lastTapped;
    if (
      control &&
      isClose &&
      (control === lastTapped ? !control.hasAttribute("data-repeats") : hasMoved)
    ) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    [lastTapped, lastTap] = [control, tap];
  }

  root.addEventListener("click", dropIfStray, true);
  return () => tab.remember("tap", lastTap);
}
