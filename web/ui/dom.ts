// Helpers for finding, making and filling DOM elements.

export type Child = Node | string | false | null | undefined;
type Tag = keyof HTMLElementTagNameMap;

/** Return the elements with the given ids and tag names, by id. Throw if one is missing. */
export function partsIn<Wanted extends Record<string, keyof ElementTagNameMap>>(
  root: Element,
  wanted: Wanted,
) {
  const parts = Object.entries(wanted).map(([id, tag]) => {
    const part = root.querySelector(`${tag}#${id}`);
    if (!part) throw new Error(`The page has no ${tag}#${id}.`);
    return [id, part];
  });
  return Object.fromEntries(parts) as { [Id in keyof Wanted]: ElementTagNameMap[Wanted[Id]] };
}

export const fieldOf = (form: HTMLFormElement, name: string) =>
  form.elements.namedItem(name) as HTMLInputElement | HTMLSelectElement;

export const controlAt = (target: EventTarget | null) =>
  target instanceof Element ? target.closest("button, a") : null;

/**
 * Return whether an event happened in a form field. Fields of closed dialogs do not count, since
 * they keep the focus for a moment.
 */
export const isInField = ({ target }: Event) =>
  target instanceof Element &&
  target.matches(":is(input, textarea, select):not(dialog:not([open]) *)");

export function element<Name extends Tag>(
  tag: Name,
  properties: Partial<HTMLElementTagNameMap[Name]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Name] {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) made.append(child);
  return made;
}

export function svgElement(
  tag: keyof SVGElementTagNameMap,
  attributes: Record<string, string | number | boolean>,
) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

export const button = (label: string, onclick: () => unknown, className = "") =>
  element("button", { type: "button", className, onclick }, label);

/** Return a button that shows only an icon, with `label` as its tooltip and accessible name. */
export function iconButton(icon: string, label: string, onclick: () => unknown) {
  const key = Object.assign(button("", onclick, "quiet"), { ariaLabel: label, title: label });
  key.dataset.icon = icon;
  return key;
}

/** Set an element's text, and hide the element if there is no text. */
export function say(line: HTMLElement, text: string | null | undefined | false) {
  if (line.textContent !== (text || "")) line.textContent = text || "";
  line.hidden = !text;
}

/**
 * Replace an element's children with `make()`, but only if the data in `shown` has changed, so that
 * a button does not vanish under a finger.
 */
export function refill(
  parent: Element & { filled?: { source: string; first: Node | null } },
  shown: unknown,
  make: () => Child[],
) {
  const source = JSON.stringify(shown);
  if (parent.filled?.source === source && parent.filled.first === parent.firstChild) return;
  parent.replaceChildren(...make().flatMap((child) => child || []));
  parent.filled = { source, first: parent.firstChild };
}

/** Attach click handlers to the buttons in `root`, by their ids. */
export function onClicks(root: Element, handlers: Record<string, () => unknown>) {
  for (const [id, handler] of Object.entries(handlers)) {
    partsIn(root, { [id]: "button" })[id].onclick = () => void handler();
  }
}
