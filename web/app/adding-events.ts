// Adding a club event from a zip file or a backup. If the device already has a different version of
// the event, the user chooses which to keep.

import { counted } from "../core/words";
import type { Desk, DeskEvent } from "../replies";
import { Page } from "../ui/page";
import { choose, questionDialog } from "../ui/question";
import { randomId } from "../ui/storage";
import { askPatiently } from "../ui/working";
import { type App, serviceOf } from "./app";
import type { KeptEvent } from "./event-store";

export type EventOutcome = "known" | "added" | "mine" | "theirs";

export const secondCopy = (name: string) => `${name} (2)`;
/** Return the id that marks an event as erased in the library's list of erased ids. */
export const erasedEventId = (key: string) => `event ${key}`;

/** Return how many rounds an event has paired and how many results it has, also as a phrase. */
function progressOf({ rounds }: DeskEvent) {
  const boards = rounds.flatMap(({ matches }) => matches).filter(({ players }) => players[1]);
  const results = boards.filter(({ status }) => status === "decided").length;
  const words = `${counted(rounds.length, "round")} and ${counted(results, "result")}`;
  return { rounds: rounds.length, results, words };
}

function whichIsFurther(copy: DeskEvent, own: DeskEvent) {
  const [one, other] = [progressOf(copy), progressOf(own)];
  const lead = one.rounds - other.rounds || one.results - other.results;
  if (lead > 0) return `The copy is further on: ${one.words}, against ${other.words} here.`;
  if (lead < 0) return `This device's is further on: ${other.words}, against ${one.words}.`;
  const last = (event: DeskEvent) => event.last_change ?? "None.";
  return `Both have ${one.words}. The last change in the copy: ${last(copy)} Here: ${last(own)}`;
}

/**
 * Return the event in a zip file, or undefined if reading was stopped. Reject if the zip holds no
 * event.
 */
export async function readEvent(page: Page, app: App, zip: KeptEvent["zip"]) {
  const service = serviceOf((name, request, watch) => app.python.ask(name, request, watch, zip));
  const answer = await askPatiently(
    new Page(page.root, { ...app, service }),
    "Reading…",
    "desk",
    {},
  );
  if (answer === "stopped" || !answer || page.signal.aborted) return;
  const { event, error }: Partial<Desk> = answer.ok ? answer.reply : { error: answer.error };
  if (!event) throw new Error(error ?? "That holds no event.");
  return event;
}

/**
 * Store a copy of an event, asking the user if the device has another version or has erased it.
 * Return the event's key and the outcome, or undefined if the user declined. A copy from a zip file
 * has an empty key, and is matched by its name and date.
 */
export async function addEvent(
  page: Page,
  app: App,
  copy: Omit<KeptEvent, "revision">,
): Promise<{ key: string; outcome: EventOutcome } | undefined> {
  const { events, library } = app;
  const [askQuestion, all, { name, date, zip }] = [
    questionDialog(page.root),
    await events.all(),
    copy,
  ];
  const same = all.find(
    (one) => one.zip.length === zip.length && one.zip.every((byte, at) => byte === zip[at]),
  );
  if (same) return { key: same.key, outcome: "known" };
  const keep = async (event: typeof copy, from?: string) => {
    await events.put(event, from);
    return { key: event.key, outcome: from ? "theirs" : "added" } as const;
  };

  const isNamesake = (one: KeptEvent) => one.name === name && one.date === date;
  const own = all.find((one) => (copy.key ? one.key === copy.key : isNamesake(one)));
  if (!own) {
    const isErased = (await library.erased()).includes(erasedEventId(copy.key));
    const question = `You have erased the event ${name} on this device.`;
    if (isErased && !(await choose(askQuestion, question, { back: "Bring it back" }))) return;
    return keep({ ...copy, key: copy.key || randomId() });
  }
  const [theirs, mine] = await Promise.all(
    [zip, own.zip].map((one) => readEvent(page, app, one).catch(() => undefined)),
  );
  const choice = await choose(
    askQuestion,
    `This device has ${name} already, and the copy differs. ${theirs && mine ? whichIsFurther(theirs, mine) : ""} Taking the copy erases this device's.`,
    { mine: "Keep mine", theirs: "Take the copy", both: "Keep both" },
  );
  if (choice === "mine") return { key: own.key, outcome: choice };
  if (choice === "theirs") return keep({ ...copy, key: own.key }, own.revision);
  if (choice) return keep({ ...copy, key: randomId(), name: secondCopy(name) });
}
