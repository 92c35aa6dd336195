// Changing who sits where in the latest round.

import type { DeskMatch } from "../replies";
import { partsIn } from "../ui/dom";
import type { DeskState, Organising } from "./state";

type Choice = [label: string, names: string[]];

export const seatedIn = ({ matches }: DeskState) => matches.flatMap((match) => match.players);

/** Those on boards where nothing has been played. */
export const waitingIn = ({ matches }: DeskState) =>
  matches.filter((match) => match.status === "waiting").flatMap((match) => match.players);

export const isBegun = ({ players, status }: DeskMatch) => !!players[1] && status !== "waiting";

function chooseTwo({ root, state }: Organising, action: "swap" | "replace", choices: Choice[]) {
  const parts = partsIn(root, {
    seats: "dialog",
    swapping: "form",
    one: "select",
    other: "select",
    "one-label": "span",
    "other-label": "span",
    unswap: "button",
    reseat: "button",
  });
  const { seen } = state.event!;
  const seated = new Set(seatedIn(state));
  const option = (name: string) =>
    new Option(seated.has(name) || action === "replace" ? name : `${name} (no seat)`, name);
  for (const [at, id] of (["one", "other"] as const).entries()) {
    const [label, names] = choices[at];
    parts[`${id}-label`].textContent = label;
    parts[id].replaceChildren(...names.map(option));
  }
  if (parts.one.value === parts.other.value) parts.other.selectedIndex = 1;
  parts.reseat.textContent = action === "swap" ? "Swap" : "Give the seat";
  parts.swapping.onsubmit = (event) => {
    event.preventDefault();
    parts.seats.close();
    state.order({ action, seen, names: [parts.one.value, parts.other.value] });
  };
  parts.unswap.onclick = () => parts.seats.close();
  parts.seats.showModal();
}

export function offerSwap(desk: Organising) {
  const listed = desk.state.event!.players.filter((one) => !one.is_struck).map((one) => one.name);
  const begun = desk.state.matches.filter(isBegun);
  const names = [...new Set([...seatedIn(desk.state), ...listed])].filter(
    (name) => !begun.some(({ players }) => players.includes(name)),
  );
  chooseTwo(desk, "swap", [
    ["This player", names],
    ["changes seats with", names],
  ]);
}

export const offerSeat = (desk: Organising, outside: string[], seated: string[]) =>
  chooseTwo(desk, "replace", [
    ["This player", outside],
    ["takes the seat of", seated],
  ]);
