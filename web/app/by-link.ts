// Receiving a friend's link in a game that is played by exchanging links. The link normally
// continues the saved game. Any other change is explained to the user, who chooses a version; the
// other version goes to the deleted games.

import { moverOf } from "../core/clock";
import { goesOnFrom, hasSameCourse, setupOf, sharedMoves } from "../core/merging";
import { endingOf, labelOf, playersOf, WINS, withTags } from "../core/record";
import { opponentOf } from "../core/rules";
import { BY_LINK, colorNamed, exchanged, isAbandoned, linkStanding } from "../core/two-players";
import { capital } from "../core/words";
import type { Color, GameRecord } from "../replies";
import { randomId } from "../ui/storage";
import { filledFrom } from "./copies";
import { asOtherVersion, familyOf, idOf, type LibraryGame, revised } from "./kept";
import type { Library } from "./library";

/**
 * The version of a game that the user keeps when a link conflicts with the saved game. `swapped`
 * takes the link's version, and also switches the user to the color that the link was sent to.
 */
export type LinkChoice = "mine" | "theirs" | "swapped";
export type LinkConflict = {
  why: string;
  labels: Partial<Record<LinkChoice, string>>;
  own: GameRecord;
};
/** A function that asks the user to settle a conflict. It gives undefined if the user cancels. */
type AskWhichIsRight = (conflict: LinkConflict) => Promise<LinkChoice | undefined>;

/** Return the color that a move link was sent to, or undefined if the link only shares a game. */
export const receiverOf = (fragment: string, { tags }: GameRecord) =>
  tags.Played === BY_LINK && tags.GameId && !tags.Seat
    ? colorNamed(new URLSearchParams(fragment.slice(1)).get("to"))
    : undefined;

/**
 * Return a message that says how a link conflicts with the saved game, or "" if the link is simply
 * the friend's next turn. The link must hold something that the saved game lacks.
 */
function describeConflict(own: GameRecord, linked: GameRecord, seat: Color) {
  const [shared, friend] = [sharedMoves(own, linked), playersOf(own)[opponentOf(seat)]];
  if (setupOf(own) !== setupOf(linked))
    return "This link has other rules or another start than your game.";
  if (shared < Math.min(own.moves.length, linked.moves.length)) {
    const move = `move ${parseInt(labelOf(own, shared))}`;
    return shared === linked.moves.length - 1 && moverOf(own, shared) !== seat
      ? `${friend} has sent two different replies at ${move}.`
      : `The earlier moves in this link differ from yours, from ${move} on.`;
  }
  if (!goesOnFrom(linked, own)) return "This link and your game end differently.";
  if (linked.moves.some((_, at) => at >= shared && moverOf(own, at) === seat))
    return "This link has moves for you that were not made here. Take it if you made them in another browser.";
  const ending = endingOf(linked);
  const isAgreed = ending?.Result === "1/2-1/2" && own.tags.DrawOffer === own.tags.Seat;
  return ending && ending.Result !== WINS[seat] && !isAgreed
    ? "This link ends the game in a way that you have not agreed to here."
    : "";
}

/**
 * Return the saved game updated from a link. The user keeps their own name, and the friend's name
 * comes from the link.
 */
function updated(own: GameRecord, linked: GameRecord, seat: Color) {
  const [mine, { Played }] = [capital(seat), own.tags];
  const record = withTags(filledFrom(linked, own), {
    [mine]: own.tags[mine] ?? linked.tags[mine],
    Played,
    Seat: mine,
  });
  return exchanged(record);
}

function whyNothingIsNew(own: GameRecord, linked: GameRecord, isForMe: boolean) {
  if (!isForMe) return "This is a link that you sent. Here is the game as it stands.";
  if (hasSameCourse(own, linked)) return "You have opened this link before.";
  return linkStanding(own.tags, own.moves.length) === "unsent"
    ? "You have answered this link already, but have not sent that yet."
    : "That link is an old one. Here is the game as it stands.";
}

function hasNothingNew(own: GameRecord, linked: GameRecord, seat: Color) {
  const isOffer = colorNamed(linked.tags.DrawOffer) === opponentOf(seat) && !own.tags.DrawOffer;
  return goesOnFrom(own, linked) && !(isOffer && hasSameCourse(own, linked));
}

/**
 * Return the game to store after a link is opened, with a message for the user. Ask the user about
 * any conflict, and return undefined if they cancel.
 */
async function resolveLink(own: GameRecord, linked: GameRecord, to: Color, ask: AskWhichIsRight) {
  const seat = colorNamed(own.tags.Seat);
  if (!seat && goesOnFrom(linked, own))
    return { record: updated(own, linked, to), words: `You are ${capital(to)}.` };
  if (!seat && goesOnFrom(own, linked))
    return { record: updated(own, own, to), words: `You are ${capital(to)}.` };
  const mine = seat ?? to;
  if (hasNothingNew(own, linked, mine))
    return { record: own, words: whyNothingIsNew(own, linked, to === mine) };

  const conflict: LinkConflict =
    to === mine
      ? {
          own,
          why: describeConflict(own, linked, mine),
          labels: { mine: "Keep mine", theirs: "Take the link's" },
        }
      : {
          own,
          why: `This link is for ${capital(to)}, and in this browser you are ${capital(mine)}.`,
          labels: {
            theirs: "I sent it from elsewhere",
            swapped: `I am ${capital(to)}`,
            mine: "Keep mine",
          },
        };
  const choice = conflict.why ? await ask(conflict) : "theirs";
  if (choice === "mine")
    return {
      record: own,
      words: "Your game stays as it was. Your friend gets it with your next link.",
    };
  return choice && { record: updated(own, linked, choice === "swapped" ? to : mine), words: "" };
}

/**
 * Apply a friend's link to the saved game and store the result. Return the game's key and a message
 * for the user, or undefined if the user cancelled.
 */
export async function takeLink(
  library: Library,
  linked: GameRecord,
  to: Color,
  ask: AskWhichIsRight,
) {
  const [id, entries] = [linked.tags.GameId!, await library.entries()];
  const family = entries.filter(({ tags }) => familyOf(tags.GameId ?? "") === familyOf(id));
  const versions = (await Promise.all(family.map(({ key }) => library.game(key)))).flatMap(
    (kept) => kept ?? [],
  );
  const rank = (kept: LibraryGame) => 2 * Number(kept.entry.isDeleted) + Number(idOf(kept) !== id);
  const own = versions.sort((one, other) => rank(one) - rank(other)).at(0);
  const key = own?.entry.key ?? (entries.some((entry) => entry.key === id) ? randomId() : id);
  const before = own?.record ?? linked;
  const now = await resolveLink(before, linked, to, ask);
  if (!now) return undefined;

  const { record } = now;
  const held = [record, ...versions.filter((kept) => kept !== own).map((kept) => kept.record)];
  const aside = [before, linked]
    .filter((version) => !held.some((one) => goesOnFrom(one, version)))
    .map((version) => asOtherVersion(revised(key, { record: version }), { isDeleted: true }));
  const kept = revised(key, { record, review: own?.review }, { isRecorded: true, isBlank: false });
  const isChanged = record !== own?.record || own.entry.isDeleted;
  await library.replace([
    ...(isChanged ? [{ key, kept, from: own?.entry.revision }] : []),
    ...aside.map((version) => ({ key: version.entry.key, kept: version })),
  ]);
  const words = [
    now.words,
    aside.length > 0 && "The other version is under Deleted, in My games.",
    own?.entry.isDeleted && "You had deleted this game, and it is back.",
    isAbandoned(record) && "You have abandoned this game, so you cannot answer.",
  ];
  return { key, words: words.filter(Boolean).join(" ") };
}
