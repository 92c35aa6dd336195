// Reads and fills a form's two fields for a time control: `minutes` and `increment`.

import { timeControlIn } from "../core/clock";
import { fieldOf } from "./dom";

/** Return the form's time control as a `TimeControl` tag, or "" if no minutes are given. */
export function timeControlFrom(form: HTMLFormElement) {
  const [minutes, increment] = ["minutes", "increment"].map((name) =>
    Number(fieldOf(form, name).value),
  );
  return minutes ? `${Math.max(Math.round(60 * minutes), 1)}+${increment}` : "";
}

export function showTimeControl(form: HTMLFormElement, text: string | null | undefined) {
  const control = timeControlIn(text);
  fieldOf(form, "minutes").value = control ? String(Number((control.seconds / 60).toFixed(3))) : "";
  fieldOf(form, "increment").value = control ? String(control.increment) : "";
}
