// A record in words.

import type { GameRecord } from "../replies";
import { isOver, playersOf, seatedIn, WINS } from "./record";
import { COLORS, partsOf, type Turn } from "./rules";
import { capital } from "./words";

const COMMANDS =
  /\[%(?:auto|sum|own eval|review|turning|outdated|better|fall|only|better-line|refutation)(?:\s[^\]]*)?\]/g;

/** A comment as it is shown, without what is there for programs. */
export const visible = (comment: string) => comment.replace(COMMANDS, "").trim();

export function titleOf(record: GameRecord) {
  const names = seatedIn(record).map((color) => playersOf(record)[color]);
  return names[1] ? names.join(" – ") : `${names[0]} (bye)`;
}

export function detailsOf({ tags }: GameRecord) {
  const numbered = ["Round", "Board", "Game"].map((name) =>
    tags[name]?.replace(/^\d/, `${name} $&`),
  );
  return [tags.Event, ...numbered, tags.Date].filter(Boolean).join(" · ");
}

export function verdictOf(record: GameRecord) {
  const { Result, Termination } = record.tags;
  const [first, second] = seatedIn(record);
  if (!second) return `${playersOf(record)[first]} has a bye.`;
  const winner = COLORS.find((color) => WINS[color] === Result);
  const what = winner
    ? `${playersOf(record)[winner]} wins`
    : Result === "0-0"
      ? "Both lose"
      : "Drawn";
  const how =
    Termination &&
    ({ time: " on time", unrecorded: ", and the record stops early" }[Termination] ??
      ` by ${Termination}`);
  return isOver(record) ? `${what}${how ?? ""}.` : "";
}

export function turnWords({ placed, boops, groups, winning }: Turn) {
  const [color, kind] = partsOf(placed[1]);
  const pushed = boops
    .map(([origin, target]) => `${origin} ${target ? `to ${target}` : "off"}`)
    .join(", ");
  const removals = groups.map(
    (group) => ` ${group.join(" ")} ${group.length > 1 ? "graduate" : "is lifted"}.`,
  );
  const win = winning.length
    ? winning.length > 3
      ? " All eight are on the bed."
      : ` ${winning.join(" ")} are three in a row.`
    : "";
  return `${capital(color)}'s ${kind} boops ${pushed || "nothing"}.${removals.join("")}${win}`;
}
