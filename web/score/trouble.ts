// When the phone's game and the file have parted, or the file is gone or broken.

import { keepingBoth, setupOf, sharedMoves, withChangesOf } from "../core/merging";
import {
  firstOf,
  labelOf,
  newMove,
  rulesOf,
  startOf,
  turnsOf,
  withTags,
  type Tags,
} from "../core/record";
import { lineText } from "../core/record-text";
import { detailsOf, titleOf, verdictOf } from "../core/record-words";
import { capital } from "../core/words";
import { allComments, baseOf, type KeptGame, type Trouble } from "../phone/kept-game";
import type { Change } from "../phone/phone";
import type { GameRecord } from "../replies";
import { Bed } from "../ui/bed";
import { button, element, refill } from "../ui/dom";
import { randomId } from "../ui/storage";
import { enter, removeGame } from "./changes";
import { mayScore, type Scoring, type State } from "./state";

const TROUBLES = {
  parted: "The file differs from this phone's game.",
  taken: "Another phone has taken over, with other moves.",
  overwritten: "A save from elsewhere took away what was confirmed.",
  missing: "This game is no longer in the folder.",
  broken: "This game's file has an error, so nothing is saved.",
};

/** What was confirmed to another phone is offered back here too. */
function troubleOf(state: State, game: KeptGame): Trouble | undefined {
  if (game.trouble) return game.trouble;
  if (game.lost && game.base && mayScore(state, game))
    return { kind: "overwritten", saved: game.base };
}

const ownLine = (game: KeptGame) => (game.trouble ? game.record : (game.lost ?? game.record));

function withOwnChosen(base: GameRecord, own: GameRecord, file: GameRecord, replaced: Tags = {}) {
  const chosen = keepingBoth(base, own, file, "the file");
  // What the file lacks of this phone's names and comments was not taken out on purpose.
  const whole = withChangesOf({ ...chosen, preface: [], moves: [] }, chosen, {
    ...own,
    tags: chosen.tags,
  });
  return withTags(
    whole,
    Object.fromEntries(Object.keys(replaced).map((name) => [name, own.tags[name]])),
  );
}

function settle(state: State, game: KeptGame, keepsOwn: boolean) {
  const trouble = troubleOf(state, game);
  if (!trouble || !("saved" in trouble)) return;
  const { saved } = trouble;
  const isOwn = Boolean(game.trouble);
  const own = ownLine(game);
  const base = isOwn ? baseOf(game) : own;
  const record = keepsOwn
    ? withOwnChosen(base, own, saved.record, game.replaced)
    : keepingBoth(base, saved.record, own, "a phone");
  const scores = isOwn && (keepsOwn || game.scorer !== "other");
  game.base = saved;
  game.id = saved.link.id ?? game.id;
  game.trouble = game.lost = undefined;
  game.known = "";
  game.claim = scores ? "take" : "leave";
  if (isOwn) game.isScorer = scores;
  enter(game, withTags(record, { GameId: saved.record.tags.GameId }));
  game.answers++;
}

function saveAsNew(game: KeptGame, folder: string) {
  // The other record stays, for the organiser to mend.
  if (game.trouble?.kind !== "missing") game.id = randomId();
  game.insteadOf = game.base?.address;
  game.base = null;
  game.folder = folder;
  game.claim = "take";
  game.trouble = game.sent = undefined;
  game.answers++;
}

function sideOf(heading: string, record: GameRecord, other: GameRecord, choose: HTMLElement) {
  const shared = sharedMoves(record, other);
  const moves = record.moves.slice(shared).map(({ notation }) => newMove(notation));
  const picture = element("div", { className: "bed small" });
  new Bed(picture).show(turnsOf(record).at(-1) ?? startOf(record));
  const about = (one: GameRecord) => {
    const setup =
      setupOf(record) !== setupOf(other) && `${rulesOf(one)}, ${capital(firstOf(one))} first`;
    return [titleOf(one), detailsOf(one), setup].filter(Boolean).join(" · ");
  };
  const ownComments = allComments(record).filter((text) => !allComments(other).includes(text));
  return element(
    "div",
    {},
    element("strong", {}, heading),
    about(record) !== about(other) && element("p", {}, about(record)),
    picture,
    element(
      "p",
      {},
      lineText(record, { preface: [], moves }, shared) || "No further moves.",
      ` ${verdictOf(record)}`,
    ),
    ...ownComments.map((text) => element("p", { className: "note" }, text)),
    choose,
  );
}

function troubleCard({ state, phone, act }: Scoring, game: KeptGame, trouble: Trouble) {
  const wayOut = (label: string, change: Change) =>
    button(label, () => {
      act(change);
      scrollTo(0, 0);
    });
  if ("saved" in trouble) {
    const [own, file] = [ownLine(game), trouble.saved.record];
    const shared = sharedMoves(own, file);
    const agreed = shared
      ? `They agree up to ${labelOf(own, shared - 1)} ${own.moves[shared - 1].notation}. `
      : "";
    const [heading, label] = game.trouble
      ? ["On this phone", "Use this phone's"]
      : ["As confirmed", "Put it back"];
    const useOwn = wayOut(label, (now) => settle(state, now, true));
    const useFile = wayOut("Use the file's", (now) => settle(state, now, false));
    const sides = [sideOf(heading, own, file, useOwn), sideOf("In the file", file, own, useFile)];
    return [
      element(
        "p",
        {},
        `${agreed}Which is the game on the table? The other line is kept in the record.`,
      ),
      element("div", { className: "sides" }, ...sides),
    ];
  }
  const isBroken = trouble.kind === "broken";
  const advice = isBroken
    ? "Ask the organiser to mend it, and it goes on by itself."
    : "It may have been removed on purpose.";
  const ways = [
    wayOut(isBroken ? "Save in a new file" : "Put it back", (now) => saveAsNew(now, phone.folder)),
    !isBroken && button("Leave it out", () => act(removeGame)),
  ];
  return [
    isBroken && element("p", { className: "soft" }, trouble.error),
    element("p", {}, `${advice} This page still has the game as it is shown.`),
    mayScore(state, game) && element("div", { className: "row" }, ...ways),
  ];
}

/** Fills the card, and gives the trouble in a line. */
export function showTrouble(scoring: Scoring, game: KeptGame, card: HTMLElement) {
  const [trouble, maySettle] = [troubleOf(scoring.state, game), mayScore(scoring.state, game)];
  card.hidden = !trouble;
  refill(card, trouble ? [trouble, ownLine(game), maySettle] : null, () =>
    trouble ? troubleCard(scoring, game, trouble) : [],
  );
  return trouble && TROUBLES[trouble.kind] + (maySettle ? " Tap here to settle it." : "");
}
