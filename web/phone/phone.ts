// The games that this phone keeps, and sending them to the server.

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
  type Sent,
  takeReceipt,
} from "./kept-game";

const MOST_GAMES = 30; // besides those that are not saved
/** Starts a game's name in storage, as it has in every release. */
const STORED_AS = "sheet ";

export type Change = (game: KeptGame) => unknown;

/** A game is read afresh for every change, because another tab may have it open too. */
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

  /** The latest first. */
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

  /** Gives its key. */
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

  change(key: string, change: Change) {
    const game = this.game(key);
    if (!game) return null;
    change(game);
    this.#store(game);
    this.#onChange();
    return game;
  }

  /** For what the scorer does. */
  edit(key: string, change: Change) {
    this.change(key, (game) => {
      change(game);
      if (game.trouble) game.known = ""; // it may be over now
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

  /** Whatever holds a game up may pass while another page is open. */
  async #keepAsking() {
    for (; ; await this.#page.pause(2000)) {
      for (const { key } of this.games().filter(isWaiting)) await this.refresh(key);
    }
  }

  /** Follows others' changes to a game. */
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
      // An answer that set out before one of our submissions is out of date.
      if (!now.sent && now.answers === before.answers) reconcile(now, view);
    });
    this.#wake();
  }

  /** The same submission is sent until it is answered, and only then the next. */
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

function takeAnswer(game: KeptGame, sent: Sent, answer: Answer<"submit">) {
  game.refusal = answer.ok ? undefined : answer.error;
  if (answer.ok) {
    if (answer.reply.outcome !== "again") takeReceipt(game, sent, answer.reply);
  } else if (answer.isInvalid) {
    // The next change may be what puts it right.
    game.sent = undefined;
    game.claim = sent.claim;
  }
}
