// The desk's state: the event as last fetched, and the queue of the organiser's orders. An order is
// a request such as to pair a round or to enter a result.

import type { Desk } from "../replies";
import type { RequestFor } from "../service";
import { OFFLINE } from "../ui/live";
import type { Page } from "../ui/page";
import type { AskQuestion } from "../ui/question";

type DeskScreen = "desk" | "settings" | "poster";

export class DeskState {
  known: Desk | null = null;
  /** An error to show: why `known` may be out of date, or what is wrong with the event. */
  fault: string | null = null;
  /** The number of the round to show, or null for the latest round. */
  round: number | null = null;
  screen: DeskScreen;
  /** The message about the last order, and whether the order was refused. */
  said = { text: "", isRefusal: false };
  readonly #page: Page;
  readonly #onChange: () => void;
  #orders = 0;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #waiting = new Set<string>();

  constructor(page: Page, onChange: () => void) {
    this.#page = page;
    this.#onChange = onChange;
    this.screen = page.navigation.here().searchParams.has("pairings") ? "poster" : "desk";
  }

  get event() {
    return this.known?.event ?? null;
  }

  get latestRound() {
    return this.event?.rounds.length ?? 0;
  }

  /** The boards and byes of the latest round. */
  get matches() {
    return this.event?.rounds.at(-1)?.matches ?? [];
  }

  tell(text = "", isRefusal = false) {
    this.said = { text, isRefusal };
    this.#onChange();
  }

  show(screen: DeskScreen) {
    const { navigation } = this.#page;
    navigation.rewrite(navigation.linkTo("desk", screen === "poster" ? "pairings" : ""));
    this.screen = screen;
    this.tell("");
  }

  showRound(round: number) {
    this.round = round < this.latestRound ? round : null;
    this.#onChange();
  }

  /**
   * Send an order once, after the orders before it. Resolve to its reply, or to null on failure. An
   * order equal to one that is still waiting is taken for a double tap and dropped.
   */
  order(order: RequestFor<"order">) {
    const text = JSON.stringify(order);
    if (this.#waiting.has(text)) return Promise.resolve(null);
    this.#waiting.add(text);
    const done = this.#queue
      .then(() => this.#send(order))
      .finally(() => this.#waiting.delete(text));
    this.#queue = done;
    return done;
  }

  async #send(order: RequestFor<"order">) {
    this.tell("Working…");
    const answer = await this.#page.ask("order", order);
    this.#orders++;
    await this.#refresh();
    if (answer?.ok) {
      this.tell(answer.reply.said);
      return answer.reply;
    }
    this.tell(
      answer?.error ?? "No answer came. Look whether it was done before you try again.",
      true,
    );
    return null;
  }

  async keepFresh() {
    for (; ; await this.#page.pause(1000)) if (!this.#waiting.size) await this.#refresh();
  }

  async #refresh() {
    const orders = this.#orders;
    const answer = await this.#page.ask("desk", {});
    if (orders !== this.#orders) return; // an order finished meanwhile, so this answer is stale
    if (answer?.ok) {
      this.known = answer.reply;
      this.fault = answer.reply.error;
    } else {
      this.fault = answer?.error ?? OFFLINE;
    }
    this.#onChange();
  }
}

/** What the app does for the desk, since the app has no hall page and no folder on a disk. */
export interface DeskInApp {
  downloadEvent(): void;
  downloadSite(): void;
  /**
   * Return the text of the game in a link, or a message that says why the link is faulty. Return
   * undefined if `text` is not a link.
   */
  readLink(text: string): Promise<{ text: string } | string | undefined>;
}

/** The objects that all the views of the desk share. */
export interface DeskContext {
  root: HTMLElement;
  state: DeskState;
  askQuestion: AskQuestion;
  device?: DeskInApp;
}
