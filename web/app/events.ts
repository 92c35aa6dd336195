// The list of events, and the organiser's desk for one of them.

import { today } from "../core/record";
import { recordText } from "../core/record-text";
import { mountDesk } from "../desk/desk";
import { counted } from "../core/words";
import type { Desk, DeskEvent } from "../replies";
import type { Answer, Service } from "../service";
import { button, element, partsIn } from "../ui/dom";
import { base64Of, download, fileName, inMebibytes } from "../ui/files";
import { mountPage, type Navigation, Page } from "../ui/page";
import { questionDialog } from "../ui/question";
import { randomId } from "../ui/storage";
import { askPatiently } from "../ui/working";
import { addressOf, type App } from "./app";
import type { KeptEvent } from "./event-store";
import { gameIn, readLink } from "./link";
import markup from "./events.html";

const refusal = (error: string) => ({ ok: false, error, isInvalid: true }) as const;

const secondCopy = (name: string) => `${name} (2)`;

/** Returns how far an event has come: the rounds that are paired, and the boards with a result. */
function progressOf({ rounds }: DeskEvent) {
  const boards = rounds.flatMap(({ matches }) => matches).filter(({ players }) => players[1]);
  const results = boards.filter(({ status }) => status === "decided").length;
  const words = `${counted(rounds.length, "round")} and ${counted(results, "result")}`;
  return { rank: [rounds.length, results], words };
}

function whichIsFurther(zip: DeskEvent, own: DeskEvent) {
  const [one, other] = [progressOf(zip), progressOf(own)];
  const lead = one.rank[0] - other.rank[0] || one.rank[1] - other.rank[1];
  if (lead > 0) return `The zip's is further on: ${one.words}, against ${other.words} here.`;
  if (lead < 0) return `This device's is further on: ${other.words}, against ${one.words}.`;
  const last = (event: DeskEvent) => event.last_change ?? "None.";
  return `Both have ${one.words}. The last change in the zip: ${last(zip)} Here: ${last(own)}`;
}

const serviceWith = (app: App, ask: (...asked: Parameters<Service["ask"]>) => Promise<unknown>) =>
  ({ ...app.service, ask }) as Service;

/** An order counts only once the changed event is stored. Otherwise it is as if never given. */
export function eventService(app: App, key: string): Service {
  const { events, python } = app;
  return serviceWith(app, async (name, request, watch) => {
    try {
      const kept = await events.get(key);
      const answer = await python.ask(name, request, watch, kept?.zip ?? new Uint8Array());
      if (!answer?.changed) return answer;
      // An undo may change the name and the date too, so they are asked for.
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
      app.installation.askToKeep();
      return answer;
    } catch (error) {
      return refusal(
        `${name === "order" ? "Nothing was changed. " : ""}${(error as Error).message}`,
      );
    }
  });
}

export function asFiles(events: KeptEvent[]) {
  return Promise.all(
    events.map(async ({ name, zip }) => ({ name, data: await base64Of(new Blob([zip])) })),
  );
}

/** Gives why not, if so. */
export async function downloadSite(
  page: Page,
  events: KeptEvent[],
  as_season: boolean,
  title = "",
) {
  const asked = { events: await asFiles(events), as_season, title };
  const answer = await askPatiently(page, "Writing the website…", "zippedWebsite", asked);
  if (answer === "stopped" || !answer) return;
  if (!answer.ok) return answer.error;
  download(answer.reply, fileName(`${as_season ? "season" : events[0].name} website`, "zip"));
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
  const askQuestion = questionDialog(aside.root);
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
      downloadEvent: withEvent(({ name, date, zip }) =>
        download(zip, fileName(`${date} ${name}`, "zip")),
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
  const { events, navigation, python, built } = app;
  const page = mountPage(parent, app, "app-page", markup);
  const askQuestion = questionDialog(page.root);
  const parts = partsIn(page.root, {
    new: "button",
    open: "button",
    file: "input",
    rows: "div",
    season: "a",
    keeping: "p",
  });
  const tellFault = ({ message }: Error) => askQuestion(message, []);

  function rowFor({ key, name, date }: KeptEvent) {
    const erase = () => events.erase(key).then(draw).catch(tellFault);
    const remove = button("", () =>
      askQuestion(
        `Erase ${name}, with all its results? Only a zip that you have downloaded brings it back.`,
        [button("Erase", erase)],
      ),
    );
    Object.assign(remove, { className: "quiet", ariaLabel: `Erase ${name}`, title: "Erase" });
    remove.dataset.icon = "delete";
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
    parts.season.hidden = parts.keeping.hidden = !all.length;
  }

  /** Returns the event in a zip, or nothing if the reading was stopped. */
  async function readZip(zip: Uint8Array<ArrayBuffer>) {
    const service = serviceWith(app, (name, request, watch) =>
      python.ask(name, request, watch, zip),
    );
    const reading = new Page(page.root, { ...app, service });
    const answer = await askPatiently(reading, "Reading…", "desk", {});
    if (answer === "stopped" || !answer || page.signal.aborted) return;
    const { event, error }: Partial<Desk> = answer.ok ? answer.reply : { error: answer.error };
    if (!event) throw new Error(error ?? "That holds no event.");
    return event;
  }

  async function openZip(file: File) {
    if (file.size > built.mostBytes)
      throw new Error(
        `That is too large: an event's zip may have ${inMebibytes(built.mostBytes)}.`,
      );
    const zip = new Uint8Array(await file.arrayBuffer());
    const event = await readZip(zip);
    if (!event) return;
    const isIt = (one: KeptEvent) =>
      one.zip.length === zip.length && one.zip.every((byte, at) => byte === zip[at]);
    const { name, date } = event.settings;
    const [all, goTo] = [
      await events.all(),
      (id: string) => navigation.go(addressOf("desk", { id })),
    ];
    const [same, namesake] = [
      all.find(isIt),
      all.find((one) => one.name === name && one.date === date),
    ];
    const keep = (listedAs: string, old?: KeptEvent, key = old?.key ?? randomId()) =>
      events
        .put({ key, name: listedAs, date, zip }, old?.revision)
        .then(() => goTo(key), tellFault);
    if (same) return goTo(same.key);
    if (!namesake) return keep(name);
    const own = await readZip(namesake.zip).catch(() => undefined);
    askQuestion(
      `This device has ${name} of that day already, and the zip differs. ${own ? whichIsFurther(event, own) : ""} Using the zip's erases this device's.`,
      [
        button("Use the zip's", () => keep(name, namesake)),
        button("Keep both", () => keep(secondCopy(name))),
      ],
    );
  }

  parts.new.onclick = () => navigation.go(addressOf("desk", { id: randomId() }));
  parts.open.onclick = () => parts.file.click();
  parts.file.onchange = () => {
    const [file] = parts.file.files ?? [];
    parts.file.value = "";
    if (file) openZip(file).catch(tellFault);
  };
  draw().catch(tellFault);
  return page.unmount;
}
