// What a page is given, and how it is put into an element and taken out again.

import { RULE_WORDS } from "../core/record-words";
import { RULE_SETS } from "../core/rules";
import type { Answer, Job, RequestFor, Service, Link, Watch } from "../service";
import { element } from "./dom";
import type { Store } from "./storage";
import { dropStrayTaps } from "./taps";

export type PageName = "hall" | "score" | "replay" | "study" | "standings" | "desk" | "sheets";

export interface Navigation {
  here(): URL;
  linkTo(page: PageName, query?: Link | string): string;
  go(link: string): void;
  /** Goes there, and Back does not return. */
  replace(link: string): void;
  /** Changes the address of the page that is shown. */
  rewrite(link: string): void;
  /** Back will return to the address as it is now. */
  remember(): void;
  /** Takes back the last `remember`, once the address is as it was then. */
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

/** For the pages of a folder of games. */
export interface FolderContext extends Context {
  folder: { id: string; name: string };
}

export type Unmount = () => void;

/** Once it is unmounted, `ask` and `pause` never return, so that whatever waits on them ends. */
export class Page {
  readonly service: Service;
  readonly storage: Store;
  readonly navigation: Navigation;
  readonly root: HTMLElement;
  readonly #life = new AbortController();
  /** For every listener outside `root`. */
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

  /** Asks until an answer comes. */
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

  /** When it is unmounted, and whenever the browser leaves it. */
  onLeave(listener: () => void) {
    addEventListener("pagehide", listener, { signal: this.signal });
    this.signal.addEventListener("abort", listener);
  }
}

/**
 * In the markup, `<a data-page="hall">` is given its link, `<select data-rule-sets>` its options,
 * and `<button data-closes>` closes its dialog.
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
