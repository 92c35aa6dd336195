// What the desk knows, and sending the organiser's orders.

import type { Desk } from "../replies";
import type { RequestFor } from "../service";
import { OFFLINE } from "../ui/live";
import type { Page } from "../ui/page";
import type { AskQuestion } from "../ui/question";

export type Screen = "desk" | "settings" | "poster";

export class DeskState {
  known: Desk | null = null;
  /** Why `known` may be out of date, or what is wrong with the event. */
  fault: string | null = null;
  /** The round to show, if not the latest. */
  round: number | null = null;
  screen: Screen;
  /** How the last order went. */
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

  show(screen: Screen) {
    const { navigation } = this.#page;
    navigation.rewrite(navigation.linkTo("desk", screen === "poster" ? "pairings" : ""));
    this.screen = screen;
    this.tell("");
  }

  showRound(round: number) {
    this.round = round < this.latestRound ? round : null;
    this.#onChange();
  }

  /** It is sent once, after those before it. The same order again meanwhile is a double tap. */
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
    if (orders !== this.#orders) return; // it set out before an order
    if (answer?.ok) {
      this.known = answer.reply;
      this.fault = answer.reply.error;
    } else {
      this.fault = answer?.error ?? OFFLINE;
    }
    this.#onChange();
  }
}

/** In the app, where there is no hall and no folder. */
export interface Device {
  downloadEvent(): void;
  downloadSite(): void;
  /** The text of the game in a link, or why it has none; and nothing for other text. */
  readLink(text: string): Promise<{ text: string } | string | undefined>;
}

/** What the parts of the desk share. */
export interface Organising {
  root: HTMLElement;
  state: DeskState;
  askQuestion: AskQuestion;
  device?: Device;
}
