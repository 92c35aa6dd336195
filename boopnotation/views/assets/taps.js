// The second half of a double tap lands on whatever the first has put under the finger. It is dropped.

const DOUBLE_TAP = 500;
const SLOW_DOUBLE_TAP = 650; // on one square, until a piece that graduated from it has faded
const FINGERTIP = 32;
/** @type {Element | null} */
let lastTapped = null;
/** @type {{ x: number, y: number, time: number }} */
let lastTap = { x: 0, y: 0, time: 0 };
try {
  lastTap = JSON.parse(sessionStorage.getItem("tap") ?? "null") ?? lastTap; // on the page before
} catch {
  // Storage is blocked.
}

/** @param {EventTarget | null} target */
const controlAt = (target) => (target instanceof Element ? target.closest("button, a") : null);

/** @param {MouseEvent} event */
function dropIfStray(event) {
  if (!event.detail) return; // by the keyboard
  const time = performance.timeOrigin + event.timeStamp; // of the touch, however busy the phone is
  const [control, tap] = [controlAt(event.target), { x: event.clientX, y: event.clientY, time }];
  const patience = control === lastTapped && control?.hasAttribute("data-square") ? SLOW_DOUBLE_TAP : DOUBLE_TAP;
  const isClose = Math.abs(tap.time - lastTap.time) < patience && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < FINGERTIP;
  const hasMoved = controlAt(document.elementFromPoint(lastTap.x, lastTap.y)) !== lastTapped;
  if (control && isClose && (control === lastTapped ? !control.hasAttribute("data-repeats") : hasMoved)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  [lastTapped, lastTap] = [control, tap];
}
addEventListener("click", dropIfStray, true);
addEventListener("pagehide", () => {
  try {
    sessionStorage.setItem("tap", JSON.stringify(lastTap));
  } catch {
    // Storage is blocked.
  }
});

