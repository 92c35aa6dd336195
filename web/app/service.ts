// The service that pages ask, in the app: my games in the place of a folder, and two workers.

import { isSame } from "../core/merging";
import { withTags } from "../core/record";
import type { Receipt, View } from "../replies";
import type { Answer, Job, ReplyTo, RequestFor, Service, Watch, WholeGame } from "../service";
import { type Kept, type Library, revised } from "./library";
import type { FromWorker, ToWorker } from "./messages";

const NOT_LOADED =
  "This part of the app could not be loaded. It needs a connection until the first screen says that it works offline.";

type Waiting = { sent: ToWorker; watch?: Watch; resolve(answer: Answer<Job> | null): void };

/** It starts with the first job. A busy worker hears nothing, so a job is stopped by ending it. */
class Jobs {
  readonly #script: string;
  readonly #waiting = new Map<number, Waiting>();
  #worker?: Worker;
  #count = 0;

  constructor(script: string) {
    this.#script = script;
  }

  ask(name: Job, request: object, watch?: Watch) {
    return new Promise<Answer<Job> | null>((resolve) => {
      const sent = { id: ++this.#count, name, request };
      this.#waiting.set(sent.id, { sent, watch, resolve });
      watch?.signal.addEventListener("abort", () => this.#stop(sent.id));
      if (!this.#worker) watch?.onProgress(null);
      this.#send(sent);
    });
  }

  #send(sent: ToWorker) {
    if (!this.#worker) {
      this.#worker = new Worker(this.#script, { type: "module" });
      this.#worker.onmessage = ({ data }) => this.#take(data);
      this.#worker.onerror = () => this.#fail();
    }
    this.#worker.postMessage(sent);
  }

  #take({ id, share, answer }: FromWorker) {
    if (answer) this.#finish(id, answer);
    else this.#waiting.get(id)?.watch?.onProgress(share ?? null);
  }

  #finish(id: number, answer: Answer<Job> | null) {
    this.#waiting.get(id)?.resolve(answer);
    this.#waiting.delete(id);
  }

  #end() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #stop(id: number) {
    if (!this.#waiting.has(id)) return;
    this.#finish(id, null);
    this.#end();
    for (const { sent } of this.#waiting.values()) this.#send(sent);
  }

  #fail() {
    this.#end();
    for (const id of [...this.#waiting.keys()])
      this.#finish(id, { ok: false, error: NOT_LOADED, isInvalid: false });
  }
}

function viewOf(kept: Kept | undefined): View {
  const { key = "", revision = "", isDeleted = true } = kept?.entry ?? {};
  const saved = kept &&
    !isDeleted && {
      address: `${key} ${revision}`,
      link: { id: key },
      revision,
      record: kept.record,
    };
  return {
    saved: saved || null,
    known: revision,
    scorer: "you",
    is_confirmed: true,
    is_closed: false,
    error: null,
    loss: null,
    match: null,
    change: null,
  };
}

/** A change is made only to the revision that it was made from. Otherwise the page merges, or asks. */
async function submit(
  library: Library,
  { id, address, record, remove }: WholeGame,
): Promise<Receipt> {
  const [key, from] = address?.split(" ") ?? [id];
  const there = await library.game(key);
  const receipt = (kept: Kept | undefined, outcome: Receipt["outcome"]) => ({
    ...viewOf(kept),
    outcome,
    ticket: "",
  });
  const isGone = !there || there.entry.isDeleted;
  if (remove && isGone) return receipt(there, "saved");
  if (!isGone && !remove && isSame(there.record, record)) return receipt(there, "saved");
  if (from ? from !== there?.entry.revision : !isGone) return receipt(there, "refused");

  const named = from ? record : withTags(record, { GameId: record.tags.GameId ?? id });
  const next = revised(key, named, {
    ...there?.entry,
    isRecorded: true,
    isDeleted: Boolean(remove),
  });
  const isPut = await library.put(next, there?.entry.revision);
  return isPut ? receipt(next, "saved") : receipt(await library.game(key), "refused");
}

type Answers = { [Name in Job]?: (request: RequestFor<Name>) => Promise<ReplyTo<Name>> };

/** What the scoring page asks of a server. */
const scoringIn = (library: Library): Answers => ({
  access: async () => ({ may_write: true }),
  submit: (request) => submit(library, request),
  async game({ id, at, known }) {
    const view = viewOf(await library.game(id ?? at?.split(" ")[0] ?? ""));
    return known && known === view.known ? null : view;
  },
  async names() {
    const people = (await library.entries()).filter(
      ({ tags, isDeleted }) => !tags.Computer && !isDeleted,
    );
    const names = people.flatMap(({ tags }) => [tags.Orange ?? [], tags.Gray ?? []].flat());
    return { names: [...new Set(names)].slice(0, 200) };
  },
});

export function appService(library: Library): Service {
  const [scoring, engine, python] = [
    scoringIn(library),
    new Jobs("engine.js"),
    new Jobs("python.js"),
  ];
  return {
    async ask<Name extends Job>(name: Name, request: RequestFor<Name>, watch?: Watch) {
      const answer = scoring[name];
      if (answer) return { ok: true, reply: await answer(request) };
      return (name === "lines" ? engine : python).ask(
        name,
        request,
        watch,
      ) as Promise<Answer<Name> | null>;
    },
    isUp: () => true,
    onUpOrDown() {},
    role: () => null,
  };
}
