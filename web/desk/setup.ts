// The desk's form for starting an event and for changing its settings.

import type { Desk } from "../replies";
import { button, fieldOf, partsIn, say } from "../ui/dom";
import { base64Of } from "../ui/files";
import type { Memory } from "../ui/storage";
import { showTimeControl, timeControlFrom } from "../ui/time-fields";
import type { DeskContext } from "./state";

const LONGEST_NAME = 100;
const TYPED_PLAYERS = "typed players"; // the storage key that keeps the list through a reload

/** Set up the form for an event's settings, and return the function that draws it. */
export function setupView(
  { root, state, askQuestion }: DeskContext,
  folderName: string,
  tab: Memory,
) {
  const parts = partsIn(root, {
    setup: "form",
    "setup-title": "h2",
    entrants: "div",
    names: "textarea",
    list: "input",
    read: "p",
    settings: "button",
    unset: "button",
    create: "button",
  });
  const field = (name: string) => fieldOf(parts.setup, name);
  const text = (name: string) => field(name).value;
  const number = (name: string) => Number(text(name));

  field("name").value = [...folderName].slice(0, LONGEST_NAME).join("");
  parts.names.value = tab.recall<string>(TYPED_PLAYERS) ?? "";
  parts.names.oninput = () => tab.remember(TYPED_PLAYERS, parts.names.value);

  async function readNames(file: File, column: string | null): Promise<void> {
    say(parts.read, null);
    const content = await base64Of(file);
    const read = await state.order({ action: "read", file: file.name, content, column });
    if (!read) return;
    const { names = [], columns = [], warning } = read;
    if (columns.length) {
      const keys = columns.map((heading) => button(heading, () => readNames(file, heading)));
      return askQuestion(`Which column of ${file.name} has the players?`, keys);
    }
    parts.names.value = names.join("\n");
    const count = names.length === 1 ? "1 name" : `${names.length} names`;
    say(parts.read, `Read ${count} from ${file.name}. Check them above. ${warning ?? ""}`);
  }

  parts.list.onchange = () => {
    const file = parts.list.files?.[0];
    parts.list.value = ""; // so that the same file can be chosen again
    if (file) readNames(file, null);
  };
  parts.setup.onsubmit = async (event) => {
    event.preventDefault();
    const isDone = await state.order({
      action: "setup",
      players: state.event ? null : parts.names.value.split("\n").filter((name) => name.trim()),
      name: text("name"),
      date: text("date") || null,
      system: text("system"),
      rules: text("rules"),
      rounds: text("rounds") ? number("rounds") : null,
      best_of: number("best_of"),
      playoff: number("playoff"),
      time_control: timeControlFrom(parts.setup) || null,
    });
    if (!isDone) return;
    tab.remember(TYPED_PLAYERS, null);
    state.show("desk");
  };
  parts.settings.onclick = () => {
    const settings = state.event?.settings;
    const hasBegun = state.latestRound > 0;
    for (const [name, value] of Object.entries(settings ?? {}))
      if (name !== "players" && name !== "time_control") field(name).value = String(value);
    showTimeControl(parts.setup, settings?.time_control);
    // A round robin's number of rounds follows from its number of players.
    if (settings?.system === "round-robin" && !hasBegun) field("rounds").value = "";
    for (const name of ["system", "best_of", "rules"]) field(name).disabled = hasBegun;
    state.show("settings");
  };
  parts.unset.onclick = () => state.show("desk");

  return ({ event, error }: Desk) => {
    parts.setup.hidden = Boolean(error) || (Boolean(event) && state.screen !== "settings");
    parts.entrants.hidden = Boolean(event);
    parts.unset.hidden = !event;
    parts["setup-title"].textContent = event ? "Settings" : "Start an event";
    parts.create.textContent = event ? "Save settings" : "Start the event";
  };
}
