// Saving changed games into their files, and saying what is not saved.

import { counted } from "../core/words";
import { button, partsIn, say } from "../ui/dom";
import { isRewritten, nameOf, recordOf, type StudyGame } from "./games";
import type { StudyView } from "./view";

const MOST_TOLD = 3;
const TO_SAVE = " To save, start boop study again with the same files.";

/** Join the first few sentences, each about one game, and say how many more games there are. */
function inShort(sentences: string[]) {
  const more = sentences.length - MOST_TOLD;
  const rest = more > 0 ? ` The like holds for ${counted(more, "more game")}.` : "";
  return sentences.slice(0, MOST_TOLD).join(" ") + rest;
}

export function savingView({ page, study, tell, askQuestion, request }: StudyView) {
  const parts = partsIn(page.root, { save: "button", keep: "button", keeping: "p" });
  const { games, setting, host } = study;

  /** Return a warning if saving this game may change its file in an unintended way, or else []. */
  function cautionFor(game: StudyGame) {
    const name = nameOf(recordOf(game));
    if (study.isOrphaned(game))
      return `Your version of ${name} will be added beside the one in the file.`;
    if (isRewritten(game)) return `The moves that were played in ${name} will be changed.`;
    if (!game.original && game.changed?.setup && !game.changed.moves.length)
      return "A position that you set up, with no moves, will be added. Discard game takes it away.";
    return [];
  }

  async function save() {
    const outcomes = await study.save((sent) =>
      request("save", sent, (why) =>
        askQuestion(`Not saved. ${why}${page.service.isUp() ? "" : TO_SAVE}`, []),
      ),
    );
    if (!outcomes) return;
    const refusals = outcomes
      .filter(({ refusal }) => refusal)
      .map(({ record, refusal }) => `${nameOf(record)} was not saved. ${refusal}`);
    if (refusals.length) return askQuestion(inShort(refusals), []);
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
  parts.save.onclick = () => {
    const cautions = [...new Set(games.all.flatMap(cautionFor))];
    if (cautions.length) askQuestion(inShort(cautions), [button("Save anyway", save)]);
    else save();
  };

  /** Return the games of the shown game's file or, if it has none, all games without a file. */
  const together = () => games.downloadWith(study.game).own;

  parts.keep.onclick = () => {
    study.keepTried();
    host?.keep(together().map(recordOf), askQuestion);
  };

  function keepingWords(count: number) {
    if (host?.own) return "";
    if (study.isOrphaned(study.game)) {
      const onSave = setting.saves ? " Save adds it to the file as one more game." : "";
      return `This is your version of a game that has changed or gone since.${onSave}`;
    }
    if (!count) return host?.remark ?? "";
    if (host)
      return study.game.changed ? "Your changes are not in My games until you add them." : "";
    const where = page.storage.isAllStored() ? "in this browser" : "only while this tab is open";
    const rewritten = games.all
      .filter(isRewritten)
      .map((game) => `The moves that were played in ${nameOf(recordOf(game))} are changed.`);
    return [
      inShort(rewritten),
      `${counted(count, "game")} changed, and kept ${where}.`,
      setting.saves ? "Save writes to the file." : "Download, in the menu, gives you a file.",
    ]
      .join(" ")
      .trim();
  }

  function draw() {
    const count = games.changes().length;
    const { length } = together();
    parts.keep.hidden = !host || Boolean(host.own) || (study.isBlank && !study.step.isTried);
    parts.keep.textContent = `Add ${length > 1 ? `all ${length} ` : ""}to my games`;
    parts.save.hidden = !setting.saves || !count;
    parts.save.disabled = study.isSaving;
    parts.keeping.classList.toggle(
      "caution",
      !page.storage.isAllStored() || games.all.some(isRewritten),
    );
    say(parts.keeping, keepingWords(count));
  }

  return { draw, offerOverwritten };
}
