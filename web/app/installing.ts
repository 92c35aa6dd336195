// The app's installation state: offline readiness, updates, and persistent storage.

import { isInstalled } from "../ui/files";
import type { Library } from "./library";

const REGISTER_DELAY = 1500; // milliseconds, so that the home screen loads before the offline files

type InstallOffer = Event & { prompt(): Promise<unknown> };

/** Return whether the device is an iPhone or an iPad. */
export const isIos = () => "standalone" in navigator;

export class Installation {
  offline: "fetching" | "ready" | "failed" | "impossible" = "fetching";
  /**
   * The state of an app update. `held` means that another open tab, perhaps in a game, blocks it.
   */
  update: "none" | "waiting" | "held" = "none";
  /** Whether the browser has promised not to erase the games. */
  isPersistent = isIos() && isInstalled();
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
    setTimeout(() => this.register(), navigator.serviceWorker?.controller ? 0 : REGISTER_DELAY);

    library.onChange(() => this.askToPersist());
    navigator.storage
      ?.persisted?.()
      .then((isGranted) => this.#setPersistent(isGranted), console.warn);
  }

  onChange(listener: () => void, signal: AbortSignal) {
    this.#changes.addEventListener("change", listener, { signal });
  }

  /**
   * Ask the browser for persistent storage, at most once. Firefox prompts the user, so call this
   * only when there is something to keep.
   */
  askToPersist() {
    if (this.#hasAsked) return;
    this.#hasAsked = true;
    navigator.storage
      ?.persist?.()
      .then((isGranted) => this.#setPersistent(isGranted), console.warn);
  }

  /**
   * Record whether persistent storage was granted, except on iOS. Safari may grant it and still
   * erase the data, unless the app is installed.
   */
  #setPersistent(isGranted: boolean) {
    if (!isIos()) this.#set({ isPersistent: isGranted });
  }

  /** Register the service worker. Calling this again retries a failure or checks for an update. */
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
