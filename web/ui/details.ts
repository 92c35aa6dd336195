// The form for a game's names, result, date, event and rules, and the dialog that asks its result.

import { withEnding, withPlayersKept } from "../core/editing";
import { endingsFor, type OfferedEnding, withShortNames } from "../core/endings";
import { type Ending, isSamePlayer, rulesOf, type Tags, withTags } from "../core/record";
import { RULE_WORDS, verdictOf } from "../core/record-words";
import type { GameRecord } from "../replies";
import { button, element, fieldOf, partsIn } from "./dom";
import { addMarkup, type Page } from "./page";
import type { AskQuestion } from "./question";
import markup from "./details.html";

const FIELDS = ["Orange", "Gray", "Event", "Date", "Round", "Board", "Game", "First", "Rules"];
const UNLISTED = [
  ...FIELDS,
  ..."Result Termination GameId Format Computer Level Seat Exchanged".split(" "),
];
const USUAL: Tags = { First: "Orange", Rules: "instant-win" };

interface AskedDetails {
  record: GameRecord;
  /** The form's title for a game that is about to start. If absent, an existing game is edited. */
  newGame?: string;
  needsNames?: boolean;
  /**
   * Whether the game is in an event, where only the organiser may give a ruling, or change any
   * field but who starts and the result.
   */
  isInEvent?: boolean;
  /**
   * Called on submit with a function that applies the user's edits to the game as it is by then.
   * The callback must close the form.
   */
  onDone(change: (record: GameRecord) => GameRecord, isResultOnly: boolean): void;
}

/** Clean up typed text: trim it, and drop any half of an emoji that a length limit left behind. */
export const typed = (text: string) => text.replace(/\p{Surrogate}/gu, "").trim();

const offeredEndings = (record: GameRecord, isInEvent = false) =>
  endingsFor(record).filter(({ ending }) => !isInEvent || ending?.Termination !== "adjudication");

export function askResult(
  askQuestion: AskQuestion,
  { record, isInEvent }: Pick<AskedDetails, "record" | "isInEvent">,
  onChosen: (ending: Ending | null) => void,
) {
  const answers = offeredEndings(record, isInEvent).map(({ label, ending }) =>
    button(label, () => onChosen(ending)),
  );
  askQuestion("How did the game end?", answers);
}

/**
 * Add the form for a game's details to a page, and return its parts and a function that opens it.
 */
export function detailsForm(page: Page, knownNames: () => Promise<string[]>) {
  addMarkup(page.root, page, markup);
  const parts = partsIn(page.root, {
    about: "dialog",
    "about-title": "strong",
    "about-form": "form",
    "swap-names": "button",
    names: "datalist",
    "ending-field": "label",
    ending: "select",
    "rule-words": "p",
    "other-tags": "details",
    tags: "dl",
    twin: "div",
    "result-only": "button",
    go: "button",
  });
  const form = parts["about-form"];
  const field = (name: string) => fieldOf(form, name);

  function fill({ record, newGame, needsNames = false, isInEvent }: AskedDetails) {
    for (const name of FIELDS) {
      const isFixed = name in USUAL ? Boolean(record.setup) : name === record.tags.Computer;
      field(name).value = record.tags[name] ?? USUAL[name] ?? "";
      field(name).disabled = isFixed || Boolean(isInEvent && name !== "First");
    }
    field("Orange").required = field("Gray").required = needsNames;
    parts["swap-names"].disabled = field("Orange").disabled || field("Gray").disabled;
    parts["about-title"].textContent = newGame ?? "The game's details";
    parts.go.textContent = newGame ? "Start game" : "Save details";
    parts["ending-field"].hidden = Boolean(newGame);
    parts["result-only"].hidden = !needsNames;
    const others = Object.entries(record.tags).filter(([name]) => !UNLISTED.includes(name));
    parts["other-tags"].hidden = !others.length;
    parts.tags.replaceChildren(
      ...others.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]),
    );
  }

  function open(asked: AskedDetails) {
    fill(asked);
    const before = FIELDS.map((name) => field(name).value);
    let offers: OfferedEnding[] = [];
    let chosen: OfferedEnding | undefined;

    function withFields(record: GameRecord) {
      const changed = FIELDS.filter((name, at) => field(name).value !== before[at]);
      const tags = Object.fromEntries(changed.map((name) => [name, typed(field(name).value)]));
      return withPlayersKept(record, withTags(record, tags));
    }

    /**
     * Redraw the form. The offered results use the names as typed so far, so that the result shown
     * is the result saved.
     */
    function draw() {
      const record = withFields(asked.record);
      const place = offers.findIndex((offer) => offer === chosen);
      offers = offeredEndings(record, asked.isInEvent);
      chosen &&= offers.find(({ label }) => label === chosen?.label) ?? offers[place];
      parts.ending.replaceChildren(
        new Option(verdictOf(withShortNames(record)) || "Not finished"),
        ...offers.map((offer) => new Option(offer.label, offer.label, false, offer === chosen)),
      );
      const { Orange, Gray } = record.tags;
      const isRenamed = Orange !== asked.record.tags.Orange || Gray !== asked.record.tags.Gray;
      const isTwice = isRenamed && Boolean(Orange) && isSamePlayer(Orange, Gray);
      field("Gray").setCustomValidity(isTwice ? "Name two different players." : "");
      parts["rule-words"].textContent = RULE_WORDS[rulesOf(record)].meaning;
      parts.twin.hidden = true;
    }

    function finish(isResultOnly: boolean) {
      if (!form.reportValidity()) return;
      const ended = (record: GameRecord) => (chosen ? withEnding(record, chosen.ending) : record);
      asked.onDone((record) => ended(withFields(record)), isResultOnly);
    }

    form.oninput = ({ target }) => {
      if (target === parts.ending) chosen = offers[parts.ending.selectedIndex - 1];
      else draw();
    };
    parts["swap-names"].onclick = () => {
      [field("Orange").value, field("Gray").value] = [field("Gray").value, field("Orange").value];
      draw();
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      finish(false);
    };
    parts["result-only"].onclick = () => finish(true);
    draw();
    parts.about.showModal();
    // Focus the button and not a field, so that no keyboard pops up.
    if (asked.record.tags.Orange || asked.record.tags.Gray) parts.go.focus();
    knownNames().then((names) =>
      parts.names.replaceChildren(...names.map((value) => element("option", { value }))),
    );
  }

  return { open, dialog: parts.about, warning: parts.twin, key: parts.go };
}
