// The user interface of a game import: the questions about games that differ, and the summary.

import { setupOf, sharedMoves } from "../core/merging";
import { firstOf, labelOf, rulesOf, startOf, turnsOf } from "../core/record";
import { lineText } from "../core/record-text";
import { RULE_WORDS, titleOf, verdictOf } from "../core/record-words";
import { capital, counted } from "../core/words";
import type { GameRecord } from "../replies";
import { pictureOfBed } from "../ui/bed";
import { button, element } from "../ui/dom";
import { type AskQuestion, choose } from "../ui/question";
import { statedTags } from "./copies";
import {
  type AskWhich,
  type ImportChoice,
  type Copy,
  importGames,
  type ImportOutcome,
} from "./importing";
import type { Library } from "./library";
import { setDeleted } from "./own-game";

const MOST_LINES = 6; // differences listed for each version of a game

const OUTCOMES: Partial<Record<ImportOutcome, (games: string, isOne: boolean) => string>> = {
  added: (games) => `Added ${games}.`,
  extended: (games) => `${games} of yours got later moves.`,
  theirs: (games) => `Replaced ${games}; your version is under Deleted.`,
  both: (games) => `You have both versions of ${games}.`,
  mine: (games) => `Kept your version of ${games}; the other is under Deleted.`,
  known: (games, isOne) => `${games} ${isOne ? "was" : "were"} there already.`,
  deleted: (games, isOne) =>
    `${games} that you had deleted ${isOne ? "stays" : "stay"} under Deleted.`,
};

/** Return the game's opening comments, and each main-line move with its notes, as strings. */
const notesOf = (record: GameRecord) => [
  ...record.preface,
  ...record.moves.map((move, at) => lineText(record, { preface: [], moves: [move] }, at)),
];

/** Return a panel with the bed of one version of a game, and how it differs from `other`. */
function sideOf(heading: string, record: GameRecord, other: GameRecord) {
  const shared = sharedMoves(record, other);
  const turns = turnsOf(record);
  const hasParted = shared < Math.min(record.moves.length, other.moves.length);
  const scene = (hasParted ? turns[shared] : turns.at(-1)) ?? startOf(record);
  const [own, others] = [statedTags(record), statedTags(other)];
  const tags = Object.keys({ ...own, ...others }).filter((name) => own[name] !== others[name]);
  const theirNotes = notesOf(other);
  const differences = [
    hasParted && `Move ${labelOf(record, shared)} ${record.moves[shared].notation}`,
    ...tags.map((name) => `${name}: ${own[name] ?? "none"}`),
    setupOf(record) !== setupOf(other) &&
      `${RULE_WORDS[rulesOf(record)].name}, ${capital(firstOf(record))} starts`,
    ...notesOf({ ...record, moves: record.moves.slice(0, shared) }).filter(
      (text) => !theirNotes.includes(text),
    ),
  ].filter(Boolean);
  return element(
    "div",
    {},
    element("strong", {}, heading),
    pictureOfBed(scene, "bed labelled"),
    element("p", {}, `${counted(record.moves.length, "move")}. ${verdictOf(record)}`),
    ...differences.slice(0, MOST_LINES).map((text) => element("p", {}, element("mark", {}, text))),
  );
}

export const twoVersions = (own: GameRecord, other: GameRecord, heading: string) =>
  element("div", { className: "sides" }, sideOf("Yours", own, other), sideOf(heading, other, own));

/**
 * Return a function that asks the user which of two versions of a game to keep. From the second
 * question on, the user can apply the answer to all remaining games.
 */
function askingWhich(askQuestion: AskQuestion): AskWhich {
  let asked = 0;
  let forAll: ImportChoice | undefined;
  return async (own, copy) => {
    if (forAll) return forAll;
    const tick = element("input", { type: "checkbox" });
    const shown = element(
      "div",
      {},
      twoVersions(own, copy, "The copy"),
      asked++ > 0 && element("label", { className: "tick" }, tick, "The same for all that differ"),
    );
    const labels = { mine: "Keep mine", theirs: "Take the copy", both: "Keep both" };
    const choice = await choose(
      askQuestion,
      `${titleOf(own)}: the copy differs from yours.`,
      labels,
      shown,
    );
    if (tick.checked) forAll = choice;
    return choice;
  };
}

/**
 * Import games, asking the user about conflicts. Return each game's outcome, a summary in words and
 * buttons that undo the import, or undefined if the user cancelled. Reject if storing fails.
 */
export async function addGames(library: Library, copies: Copy[], askQuestion: AskQuestion) {
  const done = await importGames(library, copies, askingWhich(askQuestion));
  if (!done) return;
  const { taken, back } = done;
  const having = (outcome: string) => taken.filter((one) => one.outcome === outcome);
  const sentences = Object.entries(OUTCOMES).flatMap(([outcome, words]) => {
    const { length } = having(outcome);
    return length ? words(counted(length, "game"), length === 1) : [];
  });
  const refuse = ({ message }: Error) => askQuestion(`Nothing was changed. ${message}`, []);
  const [deleted, ...more] = having("deleted");
  const undoButtons = [
    back.length > 0 && button("Undo", () => library.replace(back).catch(refuse)),
    deleted &&
      !more.length &&
      button("Bring it back", () => setDeleted(library, deleted.key, false).catch(refuse)),
  ];
  return {
    taken,
    words: sentences.join(" "),
    undoButtons: undoButtons.flatMap((way) => way || []),
  };
}
