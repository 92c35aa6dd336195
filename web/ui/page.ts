// The service, storage and navigation that a page is given, and mounting a page in an element and
// unmounting it.

import { RULE_WORDS } from "../core/record-words";
import { RULE_SETS } from "../core/rules";
import type { Answer, Job, RequestFor, Service, GameQuery, Watch } from "../service";
import { element } from "./dom";
import type { Store } from "./storage";
import { dropStrayTaps } from "./taps";

export type PageName = "hall" | "score" | "replay" | "study" | "standings" | "desk" | "sheets";

export interface Navigation {
  here(): URL;
  linkTo(page: PageName, query?: GameQuery | string): string;
  go(link: string): void;
  /** Go to a link in place of the current history entry, so that Back does not return here. */
  replace(link: string): void;
  /** Change the address of the current page, without loading anything. */
  rewrite(link: string): void;
  /** Add a history entry, so that Back returns to the current address. */
  remember(): void;
  /** Drop the history entry that `remember` added. Call this once the address is as it was then. */
  forget(): void;
  reload(): void;
  setTitle(title: string): void;
  onHashChange(listener: () => void, signal: AbortSignal): void;
}

export interface Context {
  service: Service;
  storage: Store;
  navigation: Navigation;
}

/** A page's `Context`, together with the id and name of the folder of games that is served. */
export interface FolderContext extends Context {
  folder: { id: string; name: string };
}

export type Unmount = () => void;

/**
 * A mounted page, with its root element and its context. After it is unmounted, `ask` and `pause`
 * never resolve, which ends every loop that awaits them.
 */
export class Page {
  readonly service: Service;
  readonly storage: Store;
  readonly navigation: Navigation;
  readonly root: HTMLElement;
  readonly #life = new AbortController();
  /** A signal that aborts on unmounting. Pass it to every listener outside `root`. */
  readonly signal = this.#life.signal;
  readonly unmount: Unmount = () => this.#life.abort();

  constructor(root: HTMLElement, context: Context) {
    this.root = root;
    this.service = context.service;
    this.storage = context.storage;
    this.navigation = context.navigation;
  }

  async ask<Name extends Job>(
    name: Name,
    request: RequestFor<Name>,
    watch?: Watch,
  ): Promise<Answer<Name> | null> {
    const answer = await this.service.ask(name, request, watch);
    return this.signal.aborted ? new Promise(() => {}) : answer;
  }

  /** Ask the service, and retry each second until an answer comes. */
  async insist<Name extends Job>(name: Name, request: RequestFor<Name>) {
    for (;;) {
      const answer = await this.ask(name, request);
      if (answer) return answer;
      await this.pause(1000);
    }
  }

  pause(milliseconds: number) {
    return new Promise<void>((resume) => {
      setTimeout(() => this.signal.aborted || resume(), milliseconds);
    });
  }

  /** Call `listener` when the page is unmounted, and whenever the browser leaves the page. */
  onLeave(listener: () => void) {
    addEventListener("pagehide", listener, { signal: this.signal });
    this.signal.addEventListener("abort", listener);
  }
}

/**
 * Append HTML to `root` and wire it up: `<a data-page="hall">` gets its link,
 * `<select data-rule-sets>` gets its options, and `<button data-closes>` closes its dialog.
 */
export function addMarkup(root: Element, { navigation }: Context, markup: string) {
  const added = element("div", { innerHTML: markup });
  for (const link of added.querySelectorAll<HTMLAnchorElement>("a[data-page]")) {
    link.href = navigation.linkTo(link.dataset.page as PageName);
  }
  for (const select of added.querySelectorAll("select[data-rule-sets]")) {
    select.append(...RULE_SETS.map((rules) => new Option(RULE_WORDS[rules].name, rules)));
  }
  for (const key of added.querySelectorAll("[data-closes]")) {
    key.addEventListener("click", () => key.closest("dialog")?.close());
  }
  root.append(...added.childNodes);
}

export function mountPage(parent: Element, context: Context, className: string, markup: string) {
  const root = element("div", { className: `page ${className}` });
  addMarkup(root, context, markup);
  parent.append(root);
  const page = new Page(root, context);
  page.onLeave(dropStrayTaps(root, context.storage.tab));
  page.signal.addEventListener("abort", () => root.remove());
  return page;
}
