// Showing what Python writes for an event or the season: its website, and the score sheets.

import { button, element, partsIn } from "../ui/dom";
import { deliver } from "../ui/files";
import { Page } from "../ui/page";
import { askPatiently } from "../ui/working";
import { addressOf, type App, CLUB_NAME } from "./app";
import { mountWhenFound } from "./boards";
import { asFiles, downloadSite, eventService } from "./events";

const FIRST_PAGE = "index.html";

/** The way back leads to the event's desk, or to all events. */
function fillHeader({ root }: Page, id: string | null, ...keys: HTMLElement[]) {
  const { home } = partsIn(root, { home: "a" });
  root.classList.add("wide");
  home.setAttribute("href", id ? addressOf("desk", { id }) : addressOf("events"));
  home.textContent = id ? "Desk" : "Events";
  home.parentElement!.append(...keys);
}

/** Saving the name shows the season's site again, under that name. */
function clubNameForm({ storage, navigation }: App, name: string) {
  const field = element("input", { value: name, autocomplete: "organization" });
  const form = element(
    "form",
    { className: "club-name" },
    element("label", {}, "Club's name", field),
    element("button", {}, "Save"),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    storage.remember(CLUB_NAME, field.value.trim() || null);
    navigation.replace(addressOf("site"));
  };
  return form;
}

/** Without `id`, the season's. */
export const mountSite = (parent: Element, app: App) =>
  mountWhenFound(parent, app, "Standings", async (page) => {
    const query = app.navigation.here().searchParams;
    const [id, file] = [query.get("id"), query.get("file") ?? FIRST_PAGE];
    const linkTo = (name: string) => addressOf("site", id ? { id, file: name } : { file: name });
    const title = id ? "" : (app.storage.recall<string>(CLUB_NAME) ?? "");
    const save = button("Download website", async () => {
      const why = await downloadSite(page, events, !id, title);
      if (why) page.root.append(element("p", { className: "notice" }, why));
    });
    fillHeader(page, id, save);
    const events = (await app.events.all()).filter(({ key }) => !id || key === id);
    if (!events.length) return "There is no such event on this device.";

    const source = [id, title, ...events.map(({ revision }) => revision)].join();
    if (app.website?.source !== source) {
      const answer = await askPatiently(page, "Counting…", "website", {
        events: asFiles(events),
        as_season: !id,
        title,
      });
      if (answer === "stopped" || !answer?.ok)
        return (answer !== "stopped" && answer?.error) || "Stopped.";
      app.website = { source, files: answer.reply.files };
    }
    const { files } = app.website;
    const written = new DOMParser().parseFromString(files[file] ?? files[FIRST_PAGE], "text/html");
    const beside = (link: string) => new URL(link, `file:///${file}`);
    if (written.querySelector("#plain")) {
      const games = Array.from(
        written.querySelectorAll<HTMLScriptElement>("#plain script"),
        ({ text }) => JSON.parse(text),
      );
      const home: [string, string] = [linkTo(beside(FIRST_PAGE).pathname.slice(1)), "Back"];
      return { place: `site ${id} ${file}`, games, title: written.title, home };
    }
    for (const link of written.querySelectorAll("a")) {
      const { pathname, hash } = beside(link.getAttribute("href") ?? "");
      const name = pathname.slice(1);
      link.setAttribute("href", link.hasAttribute("download") ? "#" : linkTo(name) + hash);
      if (!link.hasAttribute("download")) continue;
      link.onclick = (event) => {
        event.preventDefault();
        deliver(files[name], name.replace(/.*\//, ""));
      };
    }
    if (!id && file === FIRST_PAGE) page.root.append(clubNameForm(app, title));
    page.root.querySelector("#title")?.parentElement?.remove(); // the written page has its own
    page.root.append(element("div", { className: "standings-page" }, ...written.body.children));
  });

export const mountSheets = (parent: Element, app: App) =>
  mountWhenFound(parent, app, "Score sheets", async (page) => {
    const id = app.navigation.here().searchParams.get("id") ?? "";
    fillHeader(
      page,
      id,
      button("Print", () => print(), "primary"),
    );
    const asking = new Page(page.root, { ...app, service: eventService(app, id) });
    const answer = await askPatiently(asking, "Writing…", "sheetsPage", {});
    if (answer === "stopped" || !answer?.ok)
      return (answer !== "stopped" && answer?.error) || "Stopped.";
    // They are in this document, since a phone may print the parent of a frame.
    const written = new DOMParser().parseFromString(answer.reply, "text/html");
    const paper = element("div", {
      className: "paper",
      tabIndex: 0,
      role: "group",
      ariaLabel: "The score sheets",
    });
    paper.attachShadow({ mode: "open" }).append(written.querySelector("style")!, written.body);
    page.root.append(paper);
  });
