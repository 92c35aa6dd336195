// What the phone keeps. Where storage is blocked or full, the tab's name holds it until the tab is closed.

const IN_TAB = "boop ";
/** @type {Record<string, unknown>} */
const unstored = window.name.startsWith(IN_TAB) ? JSON.parse(window.name.slice(IN_TAB.length)) : {};
const isAllStored = () => Object.keys(unstored).length === 0;

/** @template {keyof Kept} Name @param {Name} name @returns {Kept[Name] | null} */
function recall(name) {
  try {
    return JSON.parse(name in unstored ? JSON.stringify(unstored[name]) : (localStorage.getItem(name) ?? "null"));
  } catch {
    return null;
  }
}

/** @template {keyof Kept} Name @param {Name} name @param {Kept[Name] | null} value */
function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(name);
    else localStorage.setItem(name, JSON.stringify(value));
    delete unstored[name];
  } catch {
    unstored[name] = value;
  }
  window.name = isAllStored() ? "" : IN_TAB + JSON.stringify(unstored);
}

function rememberedNames() {
  try {
    return Object.keys({ ...localStorage, ...unstored });
  } catch {
    return Object.keys(unstored);
  }
}

const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join("");

