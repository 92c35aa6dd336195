// The service that pages ask, in the app: my games in the place of a folder, and two workers.

import { isSame } from "../core/merging";
import { withTags } from "../core/record";
import type { Receipt, View } from "../replies";
import type { Answer, Job, ReplyTo, RequestFor, Service, Watch, WholeGame } from "../service";
import { Jobs } from "./jobs";
import { type Kept, type Library, revised } from "./library";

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
    closed: null,
    request: null,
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
    for_desk: null,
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
    const view = viewOf(await library.game(at ? at.split(" ")[0] : (id ?? "")));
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

export function appService(library: Library, python: Jobs): Service {
  const [scoring, engine] = [scoringIn(library), new Jobs("engine.js")];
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
