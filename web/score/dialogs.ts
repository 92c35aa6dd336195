// The scoring page's dialogs: a game's details, a comment, and confirming a game's removal.

import { commentsAt, withEnding } from "../core/editing";
import { newRecord, today, withTags, type Tags } from "../core/record";
import { titleOf } from "../core/record-words";
import { counted } from "../core/words";
import type { KeptGame, Remark } from "../phone/kept-game";
import type { KeptGameEdit } from "../phone/phone";
import type { GameRecord } from "../replies";
import { askResult, detailsForm, typed } from "../ui/details";
import { button, element, partsIn } from "../ui/dom";
import { beginRemark, eraseComment, isStillThere, removeGame, saveRemark } from "./changes";
import { nextTags } from "./match";
import type { ScoringContext } from "./state";

const USUAL_SETUP = { First: "Orange", Rules: "instant-win" };

export function offerRemoval({ askQuestion, act }: ScoringContext, { record }: KeptGame) {
  const question = `Remove ${titleOf(record)}, with ${counted(record.moves.length, "move")}? The hall can bring it back.`;
  askQuestion(question, [button("Remove it", () => act(removeGame), "primary")]);
}

export function detailsDialog({
  page,
  state,
  phone,
  correction,
  askQuestion,
  start,
}: ScoringContext) {
  const form = detailsForm(page, async () => {
    const answer = await page.ask("names", {});
    return answer?.ok ? answer.reply.names : [];
  });
  const usualName = `usual ${phone.folder}`;

  /**
   * Call `goAhead`, unless the server has a game like this one: then warn the scorer. If the server
   * cannot be reached, the game goes ahead.
   */
  async function unlessStartedBefore(record: GameRecord, goAhead: (record: GameRecord) => void) {
    form.key.disabled = true;
    const answer = page.service.isUp() ? await page.ask("twins", record.tags) : null;
    form.key.disabled = false;
    const twin = answer?.ok && answer.reply.games[0];
    if (!form.dialog.open) return;
    if (!twin) return goAhead(record);
    const addAnyway = () => goAhead(withTags(record, { GameId: "" }));
    const progress =
      twin.result === "*"
        ? `is being played, with ${counted(twin.plies, "move")}`
        : `has ended ${twin.result}`;
    const href = page.navigation.linkTo("score", twin.link);
    const link = element("a", { className: "button", href }, "Open that game");
    form.warning.replaceChildren(
      `${twin.title} (${twin.details}) ${progress}. For another game of their match, give it its number.`,
      element("div", { className: "row" }, link, button("Add it anyway", addAnyway)),
    );
    form.warning.hidden = false;
    form.warning.scrollIntoView({ block: "center" });
  }

  /**
   * Open the form for a new game. If it follows the game with the id `after` in the same round, its
   * `GameId` is derived from that id, so that two phones start the same game.
   */
  function offerGame(newGame: string, given: Tags, after = "", onStart = () => {}) {
    const offered = newRecord({ ...USUAL_SETUP, ...given, Date: today() });
    const begin = (record: GameRecord) => {
      onStart();
      page.storage.remember(usualName, { Board: record.tags.Board, Rules: record.tags.Rules });
      start(record);
      form.dialog.close();
    };
    const askEnding = (record: GameRecord) =>
      askResult(askQuestion, { record }, (ending) => begin(withEnding(record, ending)));
    form.open({
      record: offered,
      newGame,
      needsNames: true,
      onDone(change, isResultOnly) {
        const record = change(offered);
        const { Round, Game } = record.tags;
        const GameId = after && Round === given.Round ? `${after}-${Game}` : "";
        unlessStartedBefore(withTags(record, { GameId }), isResultOnly ? askEnding : begin);
      },
    });
  }

  form.dialog.onclose = () => {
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
    edit({ record, match }: KeptGame) {
      form.open({
        record,
        isInEvent: Boolean(match),
        onDone(change) {
          form.dialog.close();
          correction.propose(change);
        },
      });
    },
  };
}

/** Set up the dialog for comments, and return the function that opens it for a game. */
export function commentDialog({
  page,
  state,
  phone,
  correction,
  act,
}: ScoringContext): KeptGameEdit {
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
  // The phone's Back also closes the dialog. Typed text is kept for the next tap on Comment.
  parts.remark.onclose = () => {
    phone.change(state.key, (game) => {
      if (!game.remark?.text) game.remark = undefined;
    });
  };

  return (game) => {
    const remark = beginRemark(
      game,
      correction.isOpen ? correction.bed.count : game.record.moves.length,
    );
    const written = isStillThere(game.record, remark) ? commentsAt(game.record, remark.count) : [];
    parts["remark-title"].textContent = `Comment on ${remark.move || "the game"}`;
    parts.text.value = remark.text;
    parts.comments.replaceChildren(...written.map((text) => commentRow(remark, text)));
    parts.remark.showModal();
    parts.text.focus();
  };
}
