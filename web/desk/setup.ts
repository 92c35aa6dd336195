// Starting an event, its settings, and its players.

import type { Desk, DeskEvent } from "../replies";
import { button, element, fieldOf, partsIn, refill } from "../ui/dom";
import { base64Of } from "../ui/files";
import type { Organising } from "./state";

const LONGEST_NAME = 100;

/** Gives the function that draws the form. */
export function setupView({ root, state }: Organising, folderName: string) {
  const parts = partsIn(root, {
    setup: "form",
    "setup-title": "h2",
    entrants: "div",
    names: "textarea",
    list: "input",
    settings: "button",
    unset: "button",
    create: "button",
  });
  const field = (name: string) => fieldOf(parts.setup, name);
  const text = (name: string) => field(name).value;
  const number = (name: string) => Number(text(name));

  field("name").value = [...folderName].slice(0, LONGEST_NAME).join("");
  parts.list.onchange = async () => {
    const file = parts.list.files?.[0];
    if (!file) return;
    const read = await state.order({
      action: "read",
      file: file.name,
      content: await base64Of(file),
    });
    if (read?.names) parts.names.value = read.names.join("\n");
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
    });
    if (isDone) state.show("desk");
  };
  parts.settings.onclick = () => {
    const settings = state.event?.settings;
    const hasBegun = state.latestRound > 0;
    for (const [name, value] of Object.entries(settings ?? {}))
      if (name !== "players") field(name).value = String(value);
    // They follow the players.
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

function playerLine(
  { state, askQuestion }: Organising,
  { name, plays, has_left }: DeskEvent["players"][number],
) {
  const leave = () =>
    askQuestion(`${name} is not paired any more…`, [
      button("For one round", () => state.order({ action: "rest", name })),
      button("For good", () => state.order({ action: "drop", name })),
    ]);
  const key = plays
    ? button("Drop", leave)
    : button("Bring back", () => state.order({ action: "add", name }));
  key.ariaLabel = `${key.textContent} ${name}`;
  const rename = button("Rename", () => {
    const typed = prompt(`The right spelling of ${name}`, name);
    if (typed && typed !== name) state.order({ action: "rename", name, new: typed });
  });
  rename.ariaLabel = `Rename ${name}`;
  const absence = !plays && element("small", {}, has_left ? "has left" : "not in the next round");
  const names = element("span", { className: "names" }, name, absence);
  return element("div", { className: "line" }, names, rename, key);
}

/** Gives the function that draws them. */
export function playersView(desk: Organising) {
  const parts = partsIn(desk.root, { players: "div", add: "form", latecomer: "input" });
  parts.add.onsubmit = async (event) => {
    event.preventDefault();
    if (await desk.state.order({ action: "add", name: parts.latecomer.value })) parts.add.reset();
  };
  return ({ players }: DeskEvent) =>
    refill(parts.players, players, () => players.map((player) => playerLine(desk, player)));
}
