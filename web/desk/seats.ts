// The dialog for swapping or replacing players in the latest round.

import type { DeskMatch } from "../replies";
import { partsIn } from "../ui/dom";
import type { DeskState, DeskContext } from "./state";

/** A labelled list of players to pick from. */
type NameList = { label: string; names: string[] };

export const seatedPlayers = ({ matches }: DeskState) => matches.flatMap((match) => match.players);

/** Return the players of the latest round on whose boards nothing has been played yet. */
export const waitingPlayers = ({ matches }: DeskState) =>
  matches.filter((match) => match.status === "waiting").flatMap((match) => match.players);

export const isBegun = ({ players, status }: DeskMatch) => !!players[1] && status !== "waiting";

function chooseTwo({ root, state }: DeskContext, action: "swap" | "replace", lists: NameList[]) {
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
  const seated = new Set(seatedPlayers(state));
  const option = (name: string) =>
    new Option(seated.has(name) || action === "replace" ? name : `${name} (no seat)`, name);
  for (const [at, id] of (["one", "other"] as const).entries()) {
    const { label, names } = lists[at];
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

export function offerSwap(desk: DeskContext) {
  const listed = desk.state.event!.players.filter((one) => !one.is_struck).map((one) => one.name);
  const begun = desk.state.matches.filter(isBegun);
  const names = [...new Set([...seatedPlayers(desk.state), ...listed])].filter(
    (name) => !begun.some(({ players }) => players.includes(name)),
  );
  chooseTwo(desk, "swap", [
    { label: "This player", names },
    { label: "changes seats with", names },
  ]);
}

export const offerSeat = (desk: DeskContext, outside: string[], seated: string[]) =>
  chooseTwo(desk, "replace", [
    { label: "This player", names: outside },
    { label: "takes the seat of", names: seated },
  ]);
