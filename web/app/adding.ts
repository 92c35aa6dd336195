// What the player sees of an import: the questions about games that differ, and how it went.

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
import { type AskWhich, type Choice, type Copy, importGames, type Outcome } from "./importing";
import type { Library } from "./library";
import { setDeleted } from "./own-game";

const MOST_LINES = 6; // of what one side has otherwise

const OUTCOMES: Partial<Record<Outcome, (games: string, isOne: boolean) => string>> = {
  added: (games) => `Added ${games}.`,
  extended: (games) => `${games} of yours got later moves.`,
  theirs: (games) => `Replaced ${games}; your version is under Deleted.`,
  both: (games) => `You have both versions of ${games}.`,
  mine: (games) => `Kept your version of ${games}; the other is under Deleted.`,
  known: (games, isOne) => `${games} ${isOne ? "was" : "were"} there already.`,
  deleted: (games, isOne) =>
    `${games} that you had deleted ${isOne ? "stays" : "stay"} under Deleted.`,
};

/** Returns the comments on the game, and each move of its main line with its notes, as text. */
const notesOf = (record: GameRecord) => [
  ...record.preface,
  ...record.moves.map((move, at) => lineText(record, { preface: [], moves: [move] }, at)),
];

/** Shows one version's bed, and says what it has otherwise than the other. */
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

/** From the second game on, one answer can stand for all the rest. */
function askingWhich(askQuestion: AskQuestion): AskWhich {
  let [asked, forAll]: [number, Choice?] = [0];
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
 * Returns how it went in words, and the keys that lead back from it, unless the player cancelled.
 * Rejects if nothing could be stored.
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
  const ways = [
    back.length > 0 && button("Undo", () => library.replace(back).catch(refuse)),
    deleted &&
      !more.length &&
      button("Bring it back", () => setDeleted(library, deleted.key, false).catch(refuse)),
  ];
  return { taken, words: sentences.join(" "), ways: ways.flatMap((way) => way || []) };
}
