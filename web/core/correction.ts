// Corrects the moves of a game. Inserting one move swaps the color of every later move, so changes
// are collected in a draft and saved together.

import type { GameRecord } from "../replies";
import { madeLegal, spliced, withoutMove } from "./editing";
import { isEqual, setupOf } from "./merging";
import { turnsOnTap } from "./placing";
import { endingOf, isOver, newMove, rulesOf, startOf, turnsOf, withTags } from "./record";
import { verdictOf } from "./record-words";
import type { Kind, Position, Scene, Square, Turn } from "./rules";
import type { GameStore } from "./store";

/**
 * An unsaved correction: the game as it was (`from`), and as corrected. Browsers have stored drafts
 * from earlier releases, so the fields must keep their names.
 */
export type Draft = { from: GameRecord; record: GameRecord; selected: number };

/** The storage for a correction's draft, so that the draft survives a reload. */
interface DraftStorage {
  recall(): Draft | null | undefined;
  remember(draft: Draft | undefined): void;
}

export class Correction {
  /** What the next tap on the bed does to the selected move. */
  placing: "change" | "insert" | null = null;
  kind: Kind = "kitten";
  /** A message that says why the last tap on the bed did nothing, or "". */
  refusal = "";
  #selected: number | null = null;
  #choice?: { turns: Turn[]; from: Position };
  readonly #store: GameStore;
  readonly #drafts: DraftStorage;

  constructor(store: GameStore, drafts: DraftStorage) {
    this.#store = store;
    this.#drafts = drafts;
  }

  get draft() {
    return this.#drafts.recall();
  }

  get isOpen() {
    return this.#selected !== null || Boolean(this.draft);
  }

  get record() {
    return this.draft?.record ?? this.#store.load();
  }

  /** The index of the selected move, kept in range since the game may have lost moves meanwhile. */
  get selected() {
    const wanted = this.#selected ?? this.draft?.selected ?? 0;
    return Math.max(Math.min(wanted, this.record.moves.length - 1), 0);
  }

  /**
   * The position to show: after the selected move, or before it while a new move is being placed.
   */
  get bed() {
    const { record, selected, placing } = this;
    const turns = turnsOf(record);
    const count = Math.min(selected + Number(!placing), turns.length);
    const position: Scene = turns[count - 1] ?? startOf(record);
    return { turns, count, position };
  }

  /**
   * The moves that the user must still choose among, which differ in the pieces they remove.
   * Undefined if the position has changed since the tap.
   */
  get choice() {
    return isEqual(this.#choice?.from, this.bed.position) ? this.#choice?.turns : undefined;
  }

  select(index: number | null) {
    this.#selected = index;
    this.stopPlacing();
  }

  startPlacing(placing: "change" | "insert") {
    const replaced = placing === "change" ? this.record.moves[this.selected] : null;
    this.placing = placing;
    this.refusal = "";
    this.kind = replaced?.notation.startsWith("C") ? "cat" : "kitten";
  }

  stopPlacing() {
    this.placing = null;
    this.#choice = undefined;
    this.refusal = "";
  }

  tap(square: Square) {
    if (!this.placing) return void (this.refusal = "Tap Change or Insert before first.");
    const { position } = this.bed;
    const found = turnsOnTap(position, rulesOf(this.record), this.choice, square, this.kind);
    this.refusal = found.refusal;
    if (found.turns.length === 1) this.place(found.turns[0]);
    else if (found.turns.length) this.#choice = { turns: found.turns, from: position };
  }

  place({ notation }: Turn) {
    const { record, selected } = this;
    const old = this.placing === "change" ? record.moves[selected] : null;
    this.#keep(spliced(record, selected, old ? 1 : 0, [{ ...(old ?? newMove("")), notation }]));
  }

  deleteSelected() {
    this.#keep(withoutMove(this.record, this.selected));
  }

  /**
   * Save a change to the game's tags. A change of rules or of the first player stays in the draft
   * if it makes moves illegal or changes the result.
   */
  propose(change: (record: GameRecord) => GameRecord) {
    const from = this.#store.load();
    const record = change(from);
    if (setupOf(record) === setupOf(from)) return this.#store.save(record, from);
    const { First, Rules } = from.tags;
    this.#store.save(withTags(record, { First, Rules }), from);
    this.#keep(withTags(this.record, { First: record.tags.First, Rules: record.tags.Rules }));
    if (!this.unfit && !this.changeOfResult) this.save();
  }

  /** How many of the draft's last moves cannot be played. */
  get unfit() {
    return this.record.moves.length - turnsOf(this.record).length;
  }

  /** A warning that saving the draft would change the game's result, or "" if it would not. */
  get changeOfResult() {
    const { draft } = this;
    if (!draft || !isOver(draft.from)) return "";
    const saved = madeLegal(draft.record, endingOf(draft.from));
    if (saved.tags.Result === draft.from.tags.Result) return "";
    const verdict = verdictOf(saved) || "The game is not over.";
    return `This takes away the result “${verdictOf(draft.from).slice(0, -1)}”. ${verdict}`;
  }

  save() {
    const { draft } = this;
    if (draft) this.#store.save(madeLegal(draft.record, endingOf(draft.from)), draft.from);
    this.close();
  }

  /** Close the correction and discard its draft. */
  close() {
    this.select(null);
    this.#drafts.remember(undefined);
  }

  #keep(record: GameRecord) {
    const { selected } = this;
    this.select(selected);
    this.#drafts.remember({ from: this.draft?.from ?? this.#store.load(), record, selected });
  }
}
