// Storage in the browser, with a fallback for when it is blocked or full.

/**
 * A key-value store. Values are stored as JSON, so `recall` returns a copy, and remembering null
 * deletes the key.
 */
export interface Memory {
  recall<Value>(name: string): Value | null;
  remember(name: string, value: unknown): void;
}

export interface Store extends Memory {
  names(): string[];
  /** Return false while some value could not be stored, and will be lost when the tab closes. */
  isAllStored(): boolean;
  /** Call `listener` with each key that another tab changes, or with null if it clears them all. */
  onChange(listener: (name: string | null) => void, signal: AbortSignal): void;
  /** Storage for this tab alone, whose values may be lost. */
  tab: Memory;
}

const IN_TAB = "boop ";

/**
 * Return a store over `localStorage`. If that is blocked or full, values are kept in `window.name`
 * until the tab closes.
 */
export function browserStore(): Store {
  const unstored: Record<string, unknown> = window.name.startsWith(IN_TAB)
    ? JSON.parse(window.name.slice(IN_TAB.length))
    : {};
  const isAllStored = () => Object.keys(unstored).length === 0;
  return {
    isAllStored,
    tab: tabMemory(),
    recall(name) {
      try {
        return JSON.parse(
          name in unstored
            ? JSON.stringify(unstored[name])
            : (localStorage.getItem(name) ?? "null"),
        );
      } catch {
        return null;
      }
    },
    remember(name, value) {
      try {
        if (value === null) localStorage.removeItem(name);
        else localStorage.setItem(name, JSON.stringify(value));
        if (!(name in unstored)) return;
        delete unstored[name];
      } catch {
        unstored[name] = value;
      }
      window.name = isAllStored() ? "" : IN_TAB + JSON.stringify(unstored);
    },
    names() {
      try {
        return Object.keys({ ...localStorage, ...unstored });
      } catch {
        return Object.keys(unstored);
      }
    },
    onChange(listener, signal) {
      addEventListener("storage", ({ key }) => listener(key), { signal });
    },
  };
}

function tabMemory(): Memory {
  return {
    recall(name) {
      try {
        return JSON.parse(sessionStorage.getItem(name) ?? "null");
      } catch {
        return null;
      }
    },
    remember(name, value) {
      try {
        if (value === null) sessionStorage.removeItem(name);
        else sessionStorage.setItem(name, JSON.stringify(value));
      } catch {
        // Storage is blocked or full.
      }
    },
  };
}

/** Return a random id of 16 hex digits. `crypto.randomUUID` is not available over plain HTTP. */
export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
