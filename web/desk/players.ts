// The desk's list of players, with buttons to add, seat, drop and rename them.

import type { DeskEvent, DeskPlayer } from "../replies";
import { button, element, partsIn, refill } from "../ui/dom";
import { offerSeat, seatedPlayers, waitingPlayers } from "./seats";
import type { DeskContext } from "./state";

/** Return a button for each way to seat a player in the current round, if they have no seat yet. */
function seatingButtons(desk: DeskContext, name: string) {
  const { state } = desk;
  const { settings, players } = state.event!;
  const playoffRound = state.latestRound - settings.rounds;
  const isStaying = (name: string) => players.some((one) => one.name === name && !one.has_left);
  const byes = state.matches.filter((one) => !one.players[1] && isStaying(one.players[0]));
  const waiting = waitingPlayers(state);
  const maySwap = playoffRound > 0 ? playoffRound === 1 : settings.system === "swiss";
  const ways = [];
  if (seatedPlayers(state).includes(name)) return [];
  const opponent = byes.length === 1 ? byes[0].players[0] : "a player with a bye";
  if (byes.length && playoffRound <= 0)
    ways.push(button(`Now, against ${opponent}`, () => state.order({ action: "add-now", name })));
  if (maySwap && waiting.length)
    ways.push(button("Now, in a no-show's place", () => offerSeat(desk, [name], waiting)));
  return ways;
}

function askWhenToStart(desk: DeskContext, name: string) {
  const { state, askQuestion } = desk;
  const add = () => state.order({ action: "add", name });
  const ways = seatingButtons(desk, name);
  if (!ways.length) return add();
  if (state.latestRound <= state.event!.settings.rounds && state.event!.next)
    ways.push(button("From the next round", add));
  askQuestion(`When does ${name} start?`, ways);
}

function playerLine(desk: DeskContext, player: DeskPlayer) {
  const { name, plays, has_left, is_struck, would_lose_bye } = player;
  const { state, askQuestion } = desk;
  const { system, rounds } = state.event!.settings;
  const round = state.latestRound;
  const mayStrike = system === "round-robin" && round > 0 && round <= rounds && !is_struck;
  const key = (label: string, onclick: () => unknown) =>
    Object.assign(button(label, onclick), { ariaLabel: `${label} ${name}` });
  const strike = () =>
    askQuestion(`Strike ${name} from the table? Their matches then count for nobody.`, [
      button("Strike them", () => state.order({ action: "strike", name }), "primary"),
    ]);
  const drop = () =>
    askQuestion(`For how long is ${name} leaving?`, [
      button("For one round", () => state.order({ action: "rest", name })),
      button(would_lose_bye ? "For good, losing this round's bye" : "For good", () =>
        state.order({ action: "drop", name }),
      ),
    ]);
  const rename = () => {
    const typed = prompt(`The right spelling of ${name}`, name);
    if (typed && typed !== name) state.order({ action: "rename", name, new: typed });
  };
  const maySit = plays && round <= rounds && seatingButtons(desk, name).length > 0;
  const keys = element(
    "span",
    { className: "keys" },
    maySit &&
      key("Seat", () => askQuestion(`When does ${name} start?`, seatingButtons(desk, name))),
    has_left && mayStrike && key("Strike", strike),
    key("Rename", rename),
    plays ? key("Drop", drop) : key("Bring back", () => askWhenToStart(desk, name)),
  );
  const absence = is_struck ? "struck" : has_left ? "has left" : "not in the next round";
  const remark = plays ? maySit && "no seat in this round" : absence;
  const names = element(
    "span",
    { className: "names" },
    name,
    remark && element("small", {}, remark),
  );
  return element("div", { className: "line" }, names, keys);
}

/** Set up the list of players, and return the function that draws it. */
export function playersView(desk: DeskContext) {
  const parts = partsIn(desk.root, { players: "div", add: "form", latecomer: "input" });
  let awaited = "";
  parts.add.onsubmit = (event) => {
    event.preventDefault();
    awaited = parts.latecomer.value.trim().replace(/\s+/g, " ");
    askWhenToStart(desk, awaited);
  };
  return ({ players, settings }: DeskEvent) => {
    const seats = desk.state.matches.map((one) => one.players);
    const round = [desk.state.latestRound, seats, waitingPlayers(desk.state).length > 0];
    refill(parts.players, [players, settings, round], () => {
      if (players.some(({ name }) => name === awaited)) {
        parts.add.reset();
        awaited = "";
      }
      return players.map((player) => playerLine(desk, player));
    });
  };
}
