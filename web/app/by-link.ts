// Taking in a friend's link of a game by link. It goes on with my copy of that game, and whatever
// else it would change is explained and asked. The version that is not taken goes to the deleted games.

import { moverOf } from "../core/clock";
import { goesOnFrom, hasSameCourse, setupOf, sharedMoves } from "../core/merging";
import { endingOf, labelOf, playersOf, WINS, withTags } from "../core/record";
import { opponentOf } from "../core/rules";
import { BY_LINK, colorNamed, exchanged, isAbandoned, linkStanding } from "../core/two-players";
import { capital } from "../core/words";
import type { Color, GameRecord } from "../replies";
import { randomId } from "../ui/storage";
import { filledFrom } from "./copies";
import { asOtherVersion, familyOf, idOf, type Kept, revised } from "./kept";
import type { Library } from "./library";

/** `swapped` takes the link's game, and with it the color that the link is for. */
export type Choice = "mine" | "theirs" | "swapped";
export type Doubt = { why: string; labels: Partial<Record<Choice, string>>; own: GameRecord };
/** Gives nothing if the player leaves the question open. */
export type AskWhichIsRight = (doubt: Doubt) => Promise<Choice | undefined>;

/** Returns the color that a link gives its game to, if it is a turn of a game by link. */
export const receiverOf = (fragment: string, { tags }: GameRecord) =>
  tags.Played === BY_LINK && tags.GameId && !tags.Seat
    ? colorNamed(new URLSearchParams(fragment.slice(1)).get("to"))
    : undefined;

/** Says why a link that is not behind my game is not simply my friend's next turn, or nothing if it is. */
function doubtAbout(own: GameRecord, linked: GameRecord, seat: Color) {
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

/** Returns my game as the link has it. Each player's own word on their name stands. */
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

/** Returns my game as it is to be after a link, and what to say of that. */
async function settled(own: GameRecord, linked: GameRecord, to: Color, ask: AskWhichIsRight) {
  const seat = colorNamed(own.tags.Seat);
  if (!seat && goesOnFrom(linked, own))
    return { record: updated(own, linked, to), words: `You are ${capital(to)}.` };
  if (!seat && goesOnFrom(own, linked))
    return { record: updated(own, own, to), words: `You are ${capital(to)}.` };
  const mine = seat ?? to;
  if (hasNothingNew(own, linked, mine))
    return { record: own, words: whyNothingIsNew(own, linked, to === mine) };

  const doubt: Doubt =
    to === mine
      ? {
          own,
          why: doubtAbout(own, linked, mine),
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
  const choice = doubt.why ? await ask(doubt) : "theirs";
  if (choice === "mine")
    return {
      record: own,
      words: "Your game stays as it was. Your friend gets it with your next link.",
    };
  return choice && { record: updated(own, linked, choice === "swapped" ? to : mine), words: "" };
}

/** Stores what comes of a link. Returns the key of my game and what to say, unless a question was left open. */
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
  const rank = (kept: Kept) => 2 * Number(kept.entry.isDeleted) + Number(idOf(kept) !== id);
  const own = versions.sort((one, other) => rank(one) - rank(other)).at(0);
  const key = own?.entry.key ?? (entries.some((entry) => entry.key === id) ? randomId() : id);
  const before = own?.record ?? linked;
  const now = await settled(before, linked, to, ask);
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
