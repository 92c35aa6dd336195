// Taking games out of the page: into their files, as a download, as text or as a link.

import { withTags } from "../core/record";
import { recordText } from "../core/record-text";
import { lastOf, lineTo } from "../core/tree";
import { counted } from "../core/words";
import type { RequestFor } from "../service";
import { button, element, partsIn, say } from "../ui/dom";
import { fileLink } from "../ui/files";
import { isRewritten, nameOf, recordOf, type StudyGame, textOf } from "./games";
import type { StudyView } from "./view";

type Format = "boop" | RequestFor<"write">["to"];

const FORMATS: [Format, string][] = [
  ["boop", "Text (.boop)"],
  ["json", "JSON"],
  ["xlsx", "Workbook (.xlsx)"],
  ["csv", "CSV"],
];

/** Saving to the files, and saying what is not saved. */
export function savingView({ page, study, tell, askQuestion, request }: StudyView) {
  const parts = partsIn(page.root, { save: "button", keeping: "p" });
  const { games, setting } = study;

  /** What a reader may not mean to do to the file. */
  function cautionFor(game: StudyGame) {
    const name = nameOf(recordOf(game));
    if (study.isParted(game))
      return `Your version of ${name} will be added beside the one in the file.`;
    if (isRewritten(game)) return `The moves that were played in ${name} will be changed.`;
    return [];
  }

  async function save() {
    const outcomes = await study.save((sent) =>
      request("save", sent, (why) => askQuestion(`Not saved. ${why}`, [])),
    );
    if (!outcomes) return;
    const refusals = outcomes
      .filter(({ refusal }) => refusal)
      .map(({ record, refusal }) => `${nameOf(record)} was not saved. ${refusal}`);
    if (refusals.length) return askQuestion(refusals.join(" "), []);
    tell(`Saved ${counted(outcomes.length, "game")}.`);
    offerOverwritten();
  }

  function offerOverwritten() {
    const overwritten = games.overwritten();
    if (!overwritten.length) return;
    const names = overwritten.map(({ record }) => nameOf(record)).join("; ");
    askQuestion(
      `Since you saved here, something else has changed or removed this in the file: ${names}.`,
      [
        button("Bring back what I saved", () => study.bringBack(overwritten)),
        button("The file is right", () => games.forgetOverwritten()),
      ],
    );
  }

  function warnOfLoss(event: BeforeUnloadEvent) {
    if (!page.storage.isAllStored() && games.changes().length) event.preventDefault();
  }

  addEventListener("beforeunload", warnOfLoss, { signal: page.signal });
  parts.save.hidden = !setting.saves;
  parts.save.onclick = () => {
    const cautions = games.all.flatMap(cautionFor);
    if (cautions.length) askQuestion(cautions.join(" "), [button("Save anyway", save)]);
    else save();
  };

  function keepingWords(count: number) {
    if (study.isParted(study.game)) {
      const onSave = setting.saves ? " Save adds it to the file as one more game." : "";
      return `This is your version of a game that has changed or gone since.${onSave}`;
    }
    if (!count) return "";
    const where = page.storage.isAllStored() ? "in this browser" : "only while this tab is open";
    return [
      ...games.all
        .filter(isRewritten)
        .map((game) => `The moves that were played in ${nameOf(recordOf(game))} are changed.`),
      `${counted(count, "game")} changed, and kept ${where}.`,
      setting.saves ? "Save writes to the file." : "Download to have a file.",
    ].join(" ");
  }

  function draw() {
    const count = games.changes().length;
    parts.save.disabled = !count || study.isSaving;
    parts.save.textContent = count ? "Save" : "Saved";
    say(parts.keeping, keepingWords(count));
  }

  return { draw, offerOverwritten };
}

export function offerDownloads({ page, study, tell, askQuestion, request }: StudyView) {
  const parts = partsIn(page.root, { download: "button", "save-as": "button" });
  const { games, setting } = study;

  async function download(to: Format) {
    const content =
      to === "boop" ? games.text() : await request("write", { text: games.text(), to });
    if (!content) return;
    const title = games.all.length > 1 ? setting.title : nameOf(study.record);
    element("a", fileLink(content, setting.name ?? title ?? "", to)).click();
    const leftOut = games.problems.errors ? " Games with errors are not among them." : "";
    tell(`Downloading ${counted(games.all.length, "game")}.${leftOut}`);
  }

  parts.download.onclick = () => download("boop");
  parts["save-as"].hidden = !setting.place;
  parts["save-as"].onclick = () => {
    const answers = FORMATS.map(([to, label]) => button(label, () => download(to)));
    askQuestion("Save all games as", answers);
  };
}

export function offerSharing({ page, study, tell }: StudyView) {
  const parts = partsIn(page.root, {
    share: "button",
    copy: "button",
    copying: "dialog",
    copied: "textarea",
  });

  /** Without the clipboard API, which plain HTTP lacks. */
  function copy(text: string, what: string) {
    parts.copied.value = text;
    parts.copying.showModal();
    parts.copied.select();
    parts.copied.setSelectionRange(0, text.length);
    if (!document.execCommand("copy")) return; // it stays, to be copied by hand
    parts.copying.close();
    tell(`Copied ${what}`);
  }

  parts.copy.onclick = () => copy(textOf(study.game), "this game, with its notes.");
  parts.share.onclick = () => {
    const { game, step, record, setting } = study;
    const here = page.navigation.here();
    const isHosted = setting.is_linkable && here.protocol.startsWith("http");
    if (isHosted && game.original && !game.changed) {
      return copy(new URL(study.linkTo(), here).href, "a link to this position.");
    }
    const line = lineTo(record, lastOf(step));
    const { Result, Termination } = record.tags;
    const text = recordText(step.replaces ? line : withTags(line, { Result, Termination }));
    const why = isHosted
      ? "a link would not show your changes"
      : "a link to this page opens for nobody else";
    copy(text, `the moves of this line, since ${why}.`);
  };
}
