// Whether the app works offline, has an update, can be installed, and may keep its storage.

import { isInstalled } from "../ui/files";
import type { Library } from "./library";

const FIRST_SCREEN = 1500; // milliseconds that it has to itself, before the rest is fetched

type InstallOffer = Event & { prompt(): Promise<unknown> };

/** Whether this is an iPhone or an iPad. */
export const isApples = () => "standalone" in navigator;

export class Installation {
  offline: "fetching" | "ready" | "failed" | "impossible" = "fetching";
  /** Another tab, which may be in a game, holds a new version back. */
  update: "none" | "waiting" | "held" = "none";
  /** Whether the browser has promised not to erase the games. */
  isKept = isApples() && isInstalled();
  offer?: InstallOffer;
  readonly #changes = new EventTarget();
  #hasAsked = false;
  #registration?: ServiceWorkerRegistration;

  constructor(library: Library) {
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.#set({ offer: event as InstallOffer });
    });
    addEventListener("online", () => this.register());
    document.addEventListener("visibilitychange", () => document.hidden || this.register());
    setTimeout(() => this.register(), navigator.serviceWorker?.controller ? 0 : FIRST_SCREEN);

    library.onChange(() => this.askToKeep());
    navigator.storage?.persisted?.().then((says) => this.#takePromise(says), console.warn);
  }

  onChange(listener: () => void, signal: AbortSignal) {
    this.#changes.addEventListener("change", listener, { signal });
  }

  /** Firefox asks the person, so just once, and not before there is something to keep. */
  askToKeep() {
    if (this.#hasAsked) return;
    this.#hasAsked = true;
    navigator.storage?.persist?.().then((says) => this.#takePromise(says), console.warn);
  }

  /** Safari may say yes and erase all the same. It spares only an app that is installed. */
  #takePromise(says: boolean) {
    if (!isApples()) this.#set({ isKept: says });
  }

  /** Again, to try after a failure or to look for an update. */
  async register() {
    try {
      this.#follow(await navigator.serviceWorker.register("offline.js"));
    } catch (error) {
      const isRefused = !navigator.serviceWorker || error instanceof DOMException;
      if (this.offline !== "ready") this.#set({ offline: isRefused ? "impossible" : "failed" });
    }
  }

  #follow(registration: ServiceWorkerRegistration) {
    this.#registration = registration;
    const follow = () => {
      if (registration.installing) registration.installing.onstatechange = follow;
      const { active, waiting, installing } = registration;
      if (active) this.#askIfWhole(active);
      else this.#set({ offline: installing || waiting ? "fetching" : "failed" });
      this.#set({ update: active && waiting ? "waiting" : "none" });
    };
    registration.onupdatefound = follow;
    follow();
    if (registration.active) registration.update().catch(() => {}); // it fails while offline
  }

  #askIfWhole(worker: ServiceWorker) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => this.#set({ offline: data ? "ready" : "failed" });
    worker.postMessage("is all there", [port2]);
  }

  takeUpdate(reload: () => void) {
    navigator.serviceWorker.onmessage = () => this.#set({ update: "held" });
    navigator.serviceWorker.oncontrollerchange = reload;
    this.#registration?.waiting?.postMessage("take over");
  }

  async install() {
    await this.offer?.prompt();
    this.#set({ offer: undefined });
  }

  #set(changes: Partial<Installation>) {
    Object.assign(this, changes);
    this.#changes.dispatchEvent(new Event("change"));
  }
}
