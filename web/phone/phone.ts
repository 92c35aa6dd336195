// Stores a scoring phone's games, and sends their changes to the server.

import { isSame } from "../core/merging";
import type { GameRecord, Saved } from "../replies";
import type { Answer } from "../service";
import type { Page } from "../ui/page";
import { randomId } from "../ui/storage";
import {
  baseOf,
  isUnsaved,
  isWaiting,
  type KeptGame,
  needsSending,
  reconcile,
  type PendingSubmission,
  takeReceipt,
} from "./kept-game";

const MOST_GAMES = 30; // saved games to keep; unsaved games are always kept
/** The prefix of a game's storage key. It must stay the same, so that stored games are found. */
const STORED_AS = "sheet ";

export type KeptGameEdit = (game: KeptGame) => unknown;

/**
 * The games that this phone stores, and their syncing with the server. Each change reads its game
 * from storage again, because another tab may have the game open too.
 */
export class Phone {
  readonly id: string;
  readonly folder: string;
  readonly #page: Page;
  readonly #onChange: () => void;
  #ticket = "";
  #wake = () => {};

  constructor(page: Page, folder: string, onChange: () => void) {
    const { storage, signal } = page;
    this.id = storage.recall<string>("phone") ?? randomId();
    this.folder = folder;
    this.#page = page;
    this.#onChange = onChange;
    storage.remember("phone", this.id);
    storage.onChange(onChange, signal);
    addEventListener("pageshow", onChange, { signal });
    addEventListener("online", () => this.#wake(), { signal });
    const warnIfUnsaved = (event: Event) => {
      if (!storage.isAllStored() && this.games().some(isUnsaved)) event.preventDefault();
    };
    addEventListener("beforeunload", warnIfUnsaved, { signal });
  }

  game(key: string) {
    return this.#page.storage.recall<KeptGame>(STORED_AS + key);
  }

  /** Return all the stored games, the most recently changed first. */
  games() {
    return this.#page.storage
      .names()
      .filter((name) => name.startsWith(STORED_AS))
      .flatMap((name) => this.game(name.slice(STORED_AS.length)) ?? [])
      .sort((one, other) => other.touched - one.touched);
  }

  linkTo(game: KeptGame) {
    return this.#page.navigation.linkTo("score", { ...game.base?.link, sheet: game.key });
  }

  /** Store a new game and return its key. The oldest saved games are dropped to make room. */
  add(record: GameRecord, base: Saved | null) {
    const settled = this.games().filter(
      (game) => !isUnsaved(game) && !game.sent && !game.draft && !game.remark,
    );
    for (const { key } of settled.slice(MOST_GAMES)) this.forget(key);
    const [key, id] = [randomId(), (base ? base.link.id : record.tags.GameId) ?? randomId()];
    this.#store({
      key,
      id,
      folder: this.folder,
      record,
      base,
      isScorer: !base,
      answers: 0,
      turns: 0,
      redo: [],
    });
    this.#wake();
    return key;
  }

  change(key: string, change: KeptGameEdit) {
    const game = this.game(key);
    if (!game) return null;
    change(game);
    this.#store(game);
    this.#onChange();
    return game;
  }

  /** Apply a change that the scorer made to a game, and send it at once. */
  edit(key: string, change: KeptGameEdit) {
    this.change(key, (game) => {
      change(game);
      if (game.trouble) game.known = ""; // fetch the game again, in case the trouble is over
    });
    this.#wake();
  }

  async keepSending() {
    this.#keepAsking();
    for (;;) {
      const woken = new Promise<void>((resume) => (this.#wake = resume));
      let isMoving = false;
      for (const { key } of this.games().filter(needsSending).reverse()) {
        if (await this.#send(key)) isMoving = true;
      }
      await Promise.race([woken, this.#page.pause(isMoving ? 20 * Math.random() : 1000)]);
    }
  }

  /**
   * Keep fetching the games whose changes cannot be sent, since the obstacle may go away while
   * another page is open.
   */
  async #keepAsking() {
    for (; ; await this.#page.pause(2000)) {
      for (const { key } of this.games().filter(isWaiting)) await this.refresh(key);
    }
  }

  /** Fetch a game from the server, and merge in what others have changed. */
  async refresh(key: string) {
    const before = this.game(key);
    if (!before || before.sent || !(before.base || isWaiting(before))) return;
    if (!before.base && before.folder !== this.folder) return;
    const { base, id, known = "" } = before;
    const request = { at: base?.address ?? "", id, phone: this.id, known };
    const answer = await this.#page.ask("game", request);
    const view = answer?.ok && answer.reply;
    if (!view) return;
    this.change(key, (now) => {
      // An answer that was requested before this phone's latest submission is out of date.
      if (!now.sent && now.answers === before.answers) reconcile(now, view);
    });
    this.#wake();
  }

  /**
   * Send a game's pending submission, or a new one if none is pending. Return whether the server
   * answered without refusing it.
   */
  async #send(key: string) {
    const game = this.change(key, (now) => {
      if (!now.base && now.folder !== this.folder) now.trouble = { kind: "missing" };
      if (now.sent || !needsSending(now)) return;
      now.sent = {
        request: randomId(),
        record: now.record,
        claim: now.claim ?? "keep",
        remove: Boolean(now.isRemoving),
      };
      now.claim = undefined;
    });
    if (!game?.sent || game.trouble || game.held) return false;
    const { sent, id, base } = game;
    const answer = await this.#page.ask("submit", {
      ...sent,
      id,
      address: base?.address,
      is_unchanged: isSame(sent.record, baseOf(game)),
      phone: this.id,
      ticket: this.#ticket,
    });
    if (!answer) return false;
    if (answer.ok) this.#ticket = answer.reply.ticket;
    if (answer.ok && answer.reply.outcome === "saved" && sent.remove) this.forget(key);
    const isStillKept = this.change(key, (now) => {
      if (now.sent?.request === sent.request) takeAnswer(now, sent, answer);
    });
    if (!isStillKept) this.#onChange();
    return answer.ok && answer.reply.outcome !== "refused";
  }

  #store(game: Omit<KeptGame, "touched">) {
    this.#page.storage.remember(STORED_AS + game.key, { ...game, touched: Date.now() });
  }

  forget(key: string) {
    this.#page.storage.remember(STORED_AS + key, null);
  }
}

function takeAnswer(game: KeptGame, sent: PendingSubmission, answer: Answer<"submit">) {
  game.refusal = answer.ok ? undefined : answer.error;
  if (answer.ok) {
    if (answer.reply.outcome !== "again") takeReceipt(game, sent, answer.reply);
  } else if (answer.isInvalid) {
    // Drop the invalid submission, since the scorer's next change may put it right.
    game.sent = undefined;
    game.claim = sent.claim;
  }
}
