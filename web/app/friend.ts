// The screen for starting a game with a friend, on this device or by exchanging links.

import { timeControlIn, timeControlWords } from "../core/clock";
import { isSamePlayer, newRecord, type Tags, withTags } from "../core/record";
import { BY_LINK, FACE_TO_FACE } from "../core/two-players";
import { typed } from "../ui/details";
import { fieldOf, partsIn } from "../ui/dom";
import { mountPage } from "../ui/page";
import { showTimeControl, timeControlFrom } from "../ui/time-fields";
import type { App } from "./app";
import { beginGame } from "./boards";
import { MY_NAME } from "./progress";
import markup from "./friend.html";

const USUAL_TIMES = ["180+2", "300+3", "600+5", "900+10"];
const OTHER = "other";
const LAST_CHOSEN = "friend";

export function mountFriend(parent: Element, app: App) {
  const page = mountPage(parent, app, "app-page", markup);
  const parts = partsIn(page.root, {
    friend: "form",
    "usual-times": "select",
    "other-time": "div",
    "by-link": "button",
  });
  const [form, times] = [parts.friend, parts["usual-times"]];
  const last = page.storage.recall<Tags>(LAST_CHOSEN) ?? {
    Orange: page.storage.recall<string>(MY_NAME) ?? "",
  };

  function showTime(chosen: string) {
    times.value = chosen;
    parts["other-time"].hidden = chosen !== OTHER;
    (fieldOf(form, "minutes") as HTMLInputElement).required = chosen === OTHER;
    if (chosen !== OTHER) showTimeControl(form, chosen);
  }

  function begin(how: Tags) {
    const [Orange, Gray, rules] = ["Orange", "Gray", "Rules"].map((name) =>
      typed(fieldOf(form, name).value),
    );
    const friend = fieldOf(form, "Gray");
    friend.setCustomValidity(
      Orange && isSamePlayer(Orange, Gray) ? "Name two different players." : "",
    );
    if (!friend.reportValidity()) return;
    page.storage.remember(LAST_CHOSEN, {
      Orange,
      Gray,
      Rules: rules,
      TimeControl: timeControlFrom(form),
    });
    beginGame(
      app,
      withTags(newRecord({}), {
        Orange,
        Gray,
        Rules: rules === "instant-win" ? "" : rules,
        ...how,
      }),
    );
  }

  const usual = USUAL_TIMES.map((text) => new Option(timeControlWords(timeControlIn(text)!), text));
  times.append(new Option("No clock", ""), ...usual, new Option("Another time", OTHER));
  for (const name of ["Orange", "Gray", "Rules"])
    if (last[name]) fieldOf(form, name).value = last[name];
  showTimeControl(form, last.TimeControl);
  showTime(
    !last.TimeControl || USUAL_TIMES.includes(last.TimeControl) ? (last.TimeControl ?? "") : OTHER,
  );
  times.onchange = () => showTime(times.value);
  form.oninput = () => fieldOf(form, "Gray").setCustomValidity("");
  form.onsubmit = (event) => {
    event.preventDefault();
    begin({ Played: FACE_TO_FACE, TimeControl: timeControlFrom(form) });
  };
  parts["by-link"].onclick = () => begin({ Played: BY_LINK, Seat: "Orange" });
  return page.unmount;
}
