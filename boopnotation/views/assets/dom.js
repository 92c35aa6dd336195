// Making elements, and words.

/** @type {<Id extends keyof Ids>(id: Id) => Ids[Id]} */
const byId = (id) => document.getElementById(id);
/** @param {string} word */
const capital = (word) => word[0].toUpperCase() + word.slice(1);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string | false | null | undefined)[]} children
 */
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) made.append(child);
  return made;
}

/** @param {keyof SVGElementTagNameMap} tag @param {Record<string, string | number | boolean>} attributes */
function drawing(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} label @param {() => unknown} onclick */
const button = (label, onclick, className = "") => element("button", { type: "button", className, onclick }, label);

/** @param {HTMLElement} line @param {string | null | undefined | false} text */
function say(line, text) {
  if (line.textContent !== (text || "")) line.textContent = text || "";
  line.hidden = !text;
}

/** @type {WeakMap<Element, string>} */
const filledFrom = new WeakMap();

/**
 * Only if what it shows has changed, so that a button does not vanish under a finger.
 * @param {Element} parent @param {unknown} shown @param {() => (Node | string | false | null | undefined)[]} make
 */
function refill(parent, shown, make) {
  if (filledFrom.get(parent) === JSON.stringify(shown)) return;
  filledFrom.set(parent, JSON.stringify(shown));
  parent.replaceChildren(...make().flatMap((child) => child || []));
}

/** @param {Blob} file @returns {Promise<string>} */
const base64Of = (file) =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject, onload: () => resolve(String(reader.result).split("base64,")[1] ?? "") });
    reader.readAsDataURL(file);
  });

