// Shows the clocks beside the players' names, and asks what to do when time runs out or jumps.

import { Clock, clockFace, type ClockState, duration } from "../core/clock";
import { type Ending, isOver, playersOf, WINS } from "../core/record";
import { COLORS, opponentOf } from "../core/rules";
import { hasClock } from "../core/two-players";
import { capital } from "../core/words";
import type { Color, GameRecord } from "../replies";
import { button, element, partsIn, refill, say } from "./dom";
import type { Page } from "./page";

const TICK = 200; // milliseconds
const HOUR = 3_600_000;

interface ClockHost {
  /**
   * Return the game whose clock runs on this page now, and a unique name to store the clock under.
   */
  running(): { record: GameRecord; name: string } | undefined;
  end(ending: Ending): void;
}

/** Return a function that turns keeping the screen awake on or off, where the browser allows it. */
export function screenKeeper({ signal }: Page) {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  function keepAwake(isWanted: boolean) {
    if (isWanted) lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    else {
      lock?.then((held) => held?.release());
      lock = undefined;
    }
  }
  // The browser releases the lock when the page is hidden.
  const renew = () => {
    const wasWanted = Boolean(lock);
    if (document.hidden) return;
    keepAwake(false);
    keepAwake(wasWanted);
  };
  document.addEventListener("visibilitychange", renew, { signal });
  signal.addEventListener("abort", () => keepAwake(false));
  return keepAwake;
}

/**
 * Run the clocks on a page, whose markup must have `#orange`, `#gray`, `#pause` and
 * `#clock-notice`.
 */
export function clockView(page: Page, { running, end }: ClockHost) {
  const parts = partsIn(page.root, {
    orange: "div",
    gray: "div",
    pause: "button",
    "clock-notice": "div",
  });
  const faces = { orange: faceOf("orange"), gray: faceOf("gray") };
  const storedAs = () => `clock ${running()?.name}`;
  const clock = new Clock(
    {
      recall: () => page.storage.recall<ClockState>(storedAs()),
      remember: (state) => page.storage.remember(storedAs(), state),
    },
    () => ({ date: Date.now(), uptime: performance.now(), isHidden: document.hidden }),
  );
  let recorded: Record<Color, number> | undefined;

  function timed() {
    const record = running()?.record;
    return record && hasClock(record) ? record : undefined;
  }

  const act = (work: (record: GameRecord) => void) => () => {
    const record = timed();
    if (record) work(record);
    tick();
  };

  function noticeOf(record: GameRecord, flagged?: Color, jump?: number) {
    if (jump !== undefined) {
      const goOn = (counted: number) => act((now) => clock.resume(now, counted));
      const times = COLORS.map((color) => faces[color].textContent).join(" and ");
      return [
        element(
          "p",
          {},
          `The date has jumped, or this device slept long. The clock stopped at ${times}.`,
        ),
        button("Go on from there", goOn(0), "primary"),
        jump > 0 &&
          button(`Count ${jump > HOUR ? "all that time" : duration(jump / 1000)}`, goOn(jump)),
      ];
    }
    if (!flagged) return [];
    const [name, ending] = [
      playersOf(record)[flagged],
      { Result: WINS[opponentOf(flagged)], Termination: "time" },
    ];
    return [
      element("p", {}, `${name} is out of time, unless the move was made.`),
      button("Lost on time", () => end(ending), "primary"),
    ];
  }

  function tick() {
    const record = timed();
    const reading = record && clock.read(record);
    const isLive = Boolean(record && !isOver(record));
    for (const color of COLORS) {
      const seconds = (reading?.times ?? recorded)?.[color];
      say(faces[color], seconds !== undefined && clockFace(seconds));
      faces[color].classList.toggle("runs", Boolean(reading?.isRunning && reading.mover === color));
      faces[color].classList.toggle("fallen", Boolean(reading) && seconds === 0);
    }
    const { flagged, jump } = (isLive && reading) || {};
    parts["clock-notice"].hidden = !flagged && jump === undefined;
    refill(parts["clock-notice"], [flagged, jump], () =>
      record ? noticeOf(record, flagged, jump) : [],
    );
    say(
      parts.pause,
      isLive && (reading?.isRunning ? "Pause" : record?.moves.length ? "Resume" : "Start"),
    );
    parts.pause.dataset.icon = reading?.isRunning ? "pause" : "forward";
    parts.pause.classList.toggle("primary", !reading?.isRunning && Boolean(record?.moves.length));
  }

  parts.pause.onclick = act((record) =>
    clock.read(record).isRunning ? clock.pause(record) : clock.resume(record),
  );
  document.addEventListener("visibilitychange", tick, {
    signal: page.signal,
  });
  const timer = setInterval(tick, TICK);
  page.signal.addEventListener("abort", () => clearInterval(timer));

  return {
    /** Put the clocks into the players' rows. If no clock runs on this page, show `times`. */
    draw(times: typeof recorded) {
      recorded = times;
      for (const color of COLORS) parts[color].append(faces[color]);
      tick();
    },
    pause: act((record) => clock.pause(record)),
    /**
     * Press the clock for a move, and return the time to record with it, or null if the game has no
     * clock.
     */
    press() {
      const record = timed();
      return record ? clock.press(record) : null;
    },
  };
}

const faceOf = (color: Color) =>
  element("span", { className: "clock", role: "timer", ariaLabel: `${capital(color)}'s time` });
