// The screen that lists club events, and the organiser's desk for one event.

import { today } from "../core/record";
import { recordText } from "../core/record-text";
import { mountDesk } from "../desk/desk";
import type { Answer, Service } from "../service";
import { button, element, iconButton, partsIn } from "../ui/dom";
import { deliver, fileName, inMebibytes, onChosen, base64OfBytes } from "../ui/files";
import { mountPage, type Navigation, type Page } from "../ui/page";
import { type AskQuestion, questionDialog } from "../ui/question";
import { randomId } from "../ui/storage";
import { askPatiently } from "../ui/working";
import { addEvent, erasedEventId, readEvent, secondCopy } from "./adding-events";
import { addressOf, type App, serviceOf } from "./app";
import type { KeptEvent } from "./event-store";
import { faultCard, drawStorageWarning } from "./keeping";
import { gameIn, readLink } from "./link";
import markup from "./events.html";

const refusal = (error: string) => ({ ok: false, error, isInvalid: true }) as const;

/**
 * Return the service that answers the organiser's desk for one stored event. A change is reported
 * as done only once the changed event is stored; otherwise it has no effect.
 */
export function eventService(app: App, key: string): Service {
  const { events, python } = app;
  return serviceOf(async (name, request, watch) => {
    try {
      const kept = await events.get(key);
      const answer = await python.ask(name, request, watch, kept?.zip ?? new Uint8Array());
      if (!answer?.changed) return answer;
      // An undo may change the event's name and date too, so both are read again.
      const desk = (await python.ask(
        "desk",
        {},
        undefined,
        answer.changed,
      )) as Answer<"desk"> | null;
      const { name: named = "", date = "" } = (desk?.ok && desk.reply.event?.settings) || {};
      const listedAs = kept && (!named || kept.name === secondCopy(named)) ? kept.name : named;
      const event = { key, name: listedAs, date: date || (kept?.date ?? today()) };
      await events.put({ ...event, zip: answer.changed }, kept?.revision);
      app.installation.askToPersist();
      return answer;
    } catch (error) {
      return refusal(
        `${name === "order" ? "Nothing was changed. " : ""}${(error as Error).message}`,
      );
    }
  });
}

export const asFiles = (events: KeptEvent[]) =>
  events.map(({ name, zip }) => ({ name, data: base64OfBytes(zip) }));

/**
 * Generate the website of an event or season and download it. Return an error message on failure.
 */
export async function downloadSite(
  page: Page,
  events: KeptEvent[],
  as_season: boolean,
  title = "",
) {
  const asked = { events: asFiles(events), as_season, title };
  const answer = await askPatiently(page, "Writing the website…", "zippedWebsite", asked);
  if (answer === "stopped" || !answer) return;
  if (!answer.ok) return answer.error;
  deliver(answer.reply, fileName(`${as_season ? "season" : events[0].name} website`, "zip"));
}

export function mountEventDesk(parent: Element, app: App) {
  const id = app.navigation.here().searchParams.get("id") ?? "";
  const navigation: Navigation = {
    ...app.navigation,
    linkTo(page, query) {
      if (page === "desk") return addressOf("desk", query ? { id, pairings: "" } : { id });
      if (page === "standings") return addressOf("site", { id });
      return page === "sheets" ? addressOf("sheets", { id }) : addressOf("events");
    },
  };
  const aside = mountPage(parent, app, "aside", "");
  const askQuestion: AskQuestion = (...asked) =>
    questionDialog(parent.querySelector(".desk-page")!)(...asked);
  const withEvent = (use: (event: KeptEvent) => Promise<string | void> | void) => async () => {
    const event = await app.events.get(id).catch(({ message }: Error) => message);
    const why = typeof event === "object" ? await use(event) : event;
    if (why) askQuestion(why, []);
  };
  const unmount = mountDesk(parent, {
    ...app,
    navigation,
    service: eventService(app, id),
    folder: { id, name: "Club night" },
    device: {
      downloadEvent: withEvent(
        ({ name, date, zip }) => void deliver(zip, fileName(`${date} ${name}`, "zip")),
      ),
      downloadSite: withEvent((event) => downloadSite(aside, [event], false)),
      async readLink(text) {
        const record =
          gameIn(text) || /^https?:\S*#/.test(text.trim()) ? await readLink(text) : undefined;
        return typeof record === "object" ? { text: recordText(record) } : record;
      },
    },
  });
  return () => {
    aside.unmount();
    unmount();
  };
}

export function mountEvents(parent: Element, app: App) {
  const { events, library, navigation, built } = app;
  const page = mountPage(parent, app, "app-page", markup);
  const askQuestion = questionDialog(page.root);
  const parts = partsIn(page.root, {
    new: "button",
    fault: "div",
    file: "input",
    rows: "div",
    season: "a",
    keeping: "div",
  });
  const tellFault = ({ message }: Error) => askQuestion(message, []);

  function rowFor({ key, name, date }: KeptEvent) {
    const erase = async () => {
      await library.replace([], [erasedEventId(key)]);
      await events.erase(key);
      await draw();
    };
    const question = `Erase ${name}, with all its results? Only a backup or a zip of it brings it back.`;
    const remove = iconButton("delete", `Erase ${name}`, () =>
      askQuestion(question, [button("Erase", () => erase().catch(tellFault))]),
    );
    const link = element(
      "a",
      { href: addressOf("desk", { id: key }) },
      element("strong", {}, name),
      element("small", {}, date),
    );
    return element("div", {}, link, remove);
  }

  async function draw() {
    const all = await events.all();
    parts.rows.replaceChildren(...all.map(rowFor));
    parts.season.hidden = !all.length;
    drawStorageWarning(parts.keeping, page, app, all.length ? "events and games" : "");
  }

  async function openZip(file: File) {
    if (file.size > built.mostBytes)
      throw new Error(
        `That is too large: an event's zip may have ${inMebibytes(built.mostBytes)}.`,
      );
    const zip = new Uint8Array(await file.arrayBuffer());
    const event = await readEvent(page, app, zip);
    if (!event) return;
    const { name, date } = event.settings;
    const added = await addEvent(page, app, { key: "", name, date, zip });
    if (added) navigation.go(addressOf("desk", { id: added.key }));
  }

  parts.new.onclick = () => navigation.go(addressOf("desk", { id: randomId() }));
  onChosen(parts.file, ([file]) => openZip(file).catch(tellFault));
  draw().catch((fault: Error) => parts.fault.append(faultCard(app, fault)));
  return page.unmount;
}
