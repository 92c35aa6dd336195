// What the browser keeps.

/** Values are kept as JSON, so each recall gives a copy. Remembering null forgets. */
export interface Memory {
  recall<Value>(name: string): Value | null;
  remember(name: string, value: unknown): void;
}

export interface Store extends Memory {
  names(): string[];
  /** False while something is kept only until the tab is closed. */
  isAllStored(): boolean;
  /** For what another tab changes. The name is null if all was cleared. */
  onChange(listener: (name: string | null) => void, signal: AbortSignal): void;
  /** What is this tab's own, and may be lost. */
  tab: Memory;
}

const IN_TAB = "boop ";

/** Where storage is blocked or full, the tab's name holds it until the tab is closed. */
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

/** Not crypto.randomUUID, which plain HTTP lacks. */
export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
