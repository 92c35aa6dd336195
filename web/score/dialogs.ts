// The dialogs: a game's details, its result, a comment, and the questions before a loss.

import { commentsAt, withEnding } from "../core/editing";
import {
  type Ending,
  endingOf,
  isSamePlayer,
  newRecord,
  playersOf,
  seatedIn,
  today,
  turnsOf,
  WINS,
  withTags,
  type Tags,
} from "../core/record";
import { titleOf } from "../core/record-words";
import { COLORS, opponentOf } from "../core/rules";
import { counted } from "../core/words";
import type { KeptGame, Remark } from "../phone/kept-game";
import type { Change } from "../phone/phone";
import type { GameRecord } from "../replies";
import { button, element, fieldOf, partsIn } from "../ui/dom";
import type { AskQuestion } from "../ui/question";
import {
  beginRemark,
  changeOfResult,
  changeTags,
  enter,
  eraseComment,
  isStillThere,
  removeGame,
  saveDraft,
  saveRemark,
} from "./changes";
import { nextTags } from "./match";
import type { Scoring } from "./state";

const ASKED_TAGS = ["Orange", "Gray", "Round", "Board", "Game", "First", "Rules"];
const USUAL_SETUP = { First: "Orange", Rules: "instant-win" };

/** A limit on length may cut an emoji in half. */
const typed = (text: string) => text.replace(/\p{Surrogate}/gu, "").trim();

type Offer = [label: string, ending: Ending | null];

function endingsFor(record: GameRecord): Offer[] {
  const players = playersOf(record);
  const isWon = Boolean(turnsOf(record).at(-1)?.winner);
  const offer = (label: string, Result: string, Termination?: string): Offer => [
    label,
    { Result, Termination },
  ];
  const [alone, opponent] = seatedIn(record);
  if (!opponent) return [offer(`${players[alone]} has a bye`, WINS[alone])];
  const forEach = (words: string, wins: boolean, how?: string) =>
    COLORS.map((color) =>
      offer(`${players[color]} ${words}`, WINS[wins ? color : opponentOf(color)], how),
    );
  const played = record.moves.length
    ? [
        ...forEach("resigned", false, "resignation"),
        ...forEach("won, moves missing", true, "unrecorded"),
      ]
    : [...forEach("won", true), ...forEach("resigned", false, "resignation")];
  const offers = [
    ...(isWon ? [] : played),
    ...forEach("ran out of time", false, "time"),
    ...forEach("forfeited", false, "forfeit"),
    ...(isWon ? forEach("wins by a ruling", true, "adjudication") : []),
    isWon
      ? offer("Draw by a ruling", "1/2-1/2", "adjudication")
      : offer("Draw by agreement", "1/2-1/2", "agreement"),
    offer("Both forfeited", "0-0", "forfeit"),
  ];
  if (endingOf(record)) offers.push([isWon ? "As won on the bed" : "Not finished", null]);
  return offers;
}

function askResult(
  askQuestion: AskQuestion,
  offers: Offer[],
  onChosen: (ending: Ending | null) => void,
) {
  const answers = offers.map(([label, ending]) => button(label, () => onChosen(ending)));
  askQuestion("How did the game end?", answers);
}

/** In an event, a ruling is the organiser's. */
export function offerResult({ askQuestion, act }: Scoring, { record, match }: KeptGame) {
  const offers = endingsFor(record).filter(
    ([, ending]) => !match || ending?.Termination !== "adjudication",
  );
  askResult(askQuestion, offers, (ending) =>
    act((game) => enter(game, withEnding(game.record, ending))),
  );
}

export function offerRemoval({ askQuestion, device, act }: Scoring, { record }: KeptGame) {
  const question = `Remove ${titleOf(record)}, with ${counted(record.moves.length, "move")}? ${device ? "My games" : "The hall"} can bring it back.`;
  askQuestion(question, [button("Remove it", () => act(removeGame), "primary")]);
}

export function confirmDraft({ state, phone, askQuestion, act }: Scoring) {
  const save = () => act((game) => saveDraft(state, game));
  const game = phone.game(state.key);
  if (!game?.draft) return;
  const unfit = game.draft.record.moves.length - turnsOf(game.draft.record).length;
  const warnings = [
    unfit && `The last ${unfit > 1 ? `${unfit} moves no longer fit` : "move no longer fits"}.`,
    changeOfResult(game),
  ].filter(Boolean);
  if (!warnings.length) return save();
  const label = unfit
    ? `Save, and keep ${counted(unfit, "move")} in a comment`
    : "Save all the same";
  askQuestion(warnings.join(" "), [button(label, save, "primary")]);
}

export function detailsDialog({ page, state, phone, askQuestion, act, start }: Scoring) {
  const parts = partsIn(page.root, {
    about: "dialog",
    "about-title": "strong",
    tags: "form",
    names: "datalist",
    twin: "div",
    leave: "button",
    "result-only": "button",
    go: "button",
  });
  const field = (name: string) => fieldOf(parts.tags, name);
  const usualName = `usual ${phone.folder}`;

  /** Gives a function that tells which fields have been changed since. */
  function open(title: string, tags: Tags, isNew: boolean) {
    const isInEvent = !isNew && Boolean(phone.game(state.key)?.match);
    for (const name of ASKED_TAGS) {
      field(name).value = tags[name] ?? "";
      field(name).disabled = isInEvent && name !== "First"; // they are the organiser's
    }
    field("Orange").required = field("Gray").required = isNew;
    parts["about-title"].textContent = title;
    parts.go.textContent = isNew ? "Start game" : "Save details";
    parts["result-only"].hidden = !isNew;
    parts.twin.hidden = true;
    field("Gray").setCustomValidity("");
    parts.about.showModal();
    if (tags.Orange) parts.go.focus(); // so that no keyboard comes up
    suggestNames();
    const before = ASKED_TAGS.map((name) => field(name).value);
    return (): Tags => {
      const changed = ASKED_TAGS.filter((name, at) => field(name).value !== before[at]);
      return Object.fromEntries(changed.map((name) => [name, typed(field(name).value)]));
    };
  }

  function isSound() {
    const [orange, gray] = ["Orange", "Gray"].map((name) => typed(field(name).value));
    const isTwice = Boolean(orange) && isSamePlayer(orange, gray);
    field("Gray").setCustomValidity(isTwice ? "Name two different players." : "");
    return parts.tags.reportValidity();
  }

  async function suggestNames() {
    const answer = await page.ask("names", {});
    if (answer?.ok)
      parts.names.replaceChildren(
        ...answer.reply.names.map((value) => element("option", { value })),
      );
  }

  /** Without the server there is no telling, and the game goes ahead. */
  async function unlessStartedBefore(record: GameRecord, goAhead: (record: GameRecord) => void) {
    parts.go.disabled = true;
    const answer = page.service.isUp() ? await page.ask("twins", record.tags) : null;
    parts.go.disabled = false;
    const twin = answer?.ok && answer.reply.games[0];
    if (!parts.about.open) return;
    if (!twin) return goAhead(record);
    const addAnyway = () => goAhead(withTags(record, { GameId: "" }));
    const progress =
      twin.result === "*"
        ? `is being played, with ${counted(twin.plies, "move")}`
        : `has ended ${twin.result}`;
    const href = page.navigation.linkTo("score", twin.link);
    const link = element("a", { className: "button", href }, "Open that game");
    parts.twin.replaceChildren(
      `${twin.title} (${twin.details}) ${progress}. For another game of their match, give it its number.`,
      element("div", { className: "row" }, link, button("Add it anyway", addAnyway)),
    );
    parts.twin.hidden = false;
    parts.twin.scrollIntoView({ block: "center" });
  }

  /** Its GameId follows from the game that it comes `after`, so two phones start the same one. */
  function offerGame(title: string, given: Tags, after = "", onStart = () => {}) {
    const tags = { ...USUAL_SETUP, ...given, Date: today() };
    const changes = open(title, tags, true);
    const begin = (record: GameRecord) => {
      onStart();
      page.storage.remember(usualName, { Board: record.tags.Board, Rules: record.tags.Rules });
      start(record);
      parts.about.close();
    };
    const checked = (goAhead: (record: GameRecord) => void) => {
      const own: Tags = { ...tags, ...changes() };
      const GameId = after && own.Round === given.Round ? `${after}-${own.Game}` : "";
      if (isSound()) unlessStartedBefore(withTags(newRecord(own), { GameId }), goAhead);
    };
    parts.tags.onsubmit = (event) => {
      event.preventDefault();
      checked(begin);
    };
    parts["result-only"].onclick = () =>
      checked((record) =>
        askResult(askQuestion, endingsFor(record), (ending) => begin(withEnding(record, ending))),
      );
  }

  parts.tags.oninput = () => {
    field("Gray").setCustomValidity("");
    parts.twin.hidden = true;
  };
  parts.leave.onclick = () => parts.about.close();
  parts.about.onclose = () => {
    if (!state.key) page.navigation.replace(page.navigation.linkTo("hall"));
  };

  return {
    offerNewGame() {
      offerGame("New game", page.storage.recall<Tags>(usualName) ?? {});
    },
    offerNextGame({ key, id, record }: KeptGame) {
      const Game = record.tags.Game ?? "1";
      const numberThisOne = () =>
        phone.edit(key, (game) => (game.record = withTags(game.record, { Game })));
      offerGame("Next game of the match", nextTags(record), id, numberThisOne);
    },
    edit({ record }: KeptGame) {
      const changes = open("The game's details", { ...USUAL_SETUP, ...record.tags }, false);
      parts.tags.onsubmit = (event) => {
        event.preventDefault();
        if (!isSound()) return;
        parts.about.close();
        act((game) => changeTags(state, game, changes()));
      };
    },
  };
}

/** Gives the change that opens it. */
export function commentDialog({ page, state, phone, act }: Scoring): Change {
  const parts = partsIn(page.root, {
    remark: "dialog",
    "remark-form": "form",
    "remark-title": "span",
    comments: "div",
    text: "input",
    unsay: "button",
  });

  function commentRow(remark: Remark, text: string) {
    const erase = button("Erase", () => {
      row.remove();
      act((game) => eraseComment(game, remark, text));
    });
    const row = element("p", { className: "written" }, element("span", {}, text), erase);
    return row;
  }

  parts.text.oninput = () => {
    phone.change(state.key, ({ remark }) => {
      if (remark) remark.text = parts.text.value;
    });
  };
  parts["remark-form"].onsubmit = (event) => {
    event.preventDefault();
    act((game) => saveRemark(game, typed(parts.text.value)));
    parts.remark.close();
  };
  parts.unsay.onclick = () => {
    act((game) => (game.remark = undefined));
    parts.remark.close();
  };
  // The phone's back button closes it too; what was typed comes back with the next tap on Comment.
  parts.remark.onclose = () => {
    phone.change(state.key, (game) => {
      if (!game.remark?.text) game.remark = undefined;
    });
  };

  return (game) => {
    const remark = beginRemark(state, game);
    const written = isStillThere(game.record, remark) ? commentsAt(game.record, remark.count) : [];
    parts["remark-title"].textContent = `Comment on ${remark.move || "the game"}`;
    parts.text.value = remark.text;
    parts.comments.replaceChildren(...written.map((text) => commentRow(remark, text)));
    parts.remark.showModal();
    parts.text.focus();
  };
}
