// Downloading games, copying them as text, and sharing a position.

import { isPersonal } from "../core/authorship";
import { seenByOthers } from "../core/record";
import { positionText } from "../core/record-text";
import { verdictOf } from "../core/record-words";
import { addTried, stepName } from "../core/tree";
import { capital, counted } from "../core/words";
import type { GivenFile, Line } from "../replies";
import { button, partsIn, say } from "../ui/dom";
import { bytesOf, deliver, fileName, type SaveFormat, FORMATS } from "../ui/files";
import { pictureOf } from "../ui/picture";
import { isPuzzle, nameOf, type StudyGame, textOf } from "./games";
import type { Shared } from "./host";
import type { StudyView } from "./view";

/**
 * Set up the Download and Save as buttons. A download holds the file of the game that is shown or,
 * if that game has no file, all the games without one.
 */
export function offerDownloads({ page, study, tell, askQuestion, request }: StudyView) {
  const parts = partsIn(page.root, { download: "button", "save-as": "button" });
  const { games, setting } = study;

  async function download(content: BlobPart, name: string, own: StudyGame[], remark = "") {
    if (!(await deliver(content, name))) return;
    const left = games.changes().length - own.filter(({ changed }) => changed).length;
    const others =
      left && !study.host?.own
        ? ` Not in it: ${counted(left, "other changed game")}. Choose one under Games to download it.`
        : "";
    tell(`Downloading ${name}.${remark}${others}`);
  }

  async function saveAs(to: SaveFormat) {
    const { file, own } = games.downloadWith(study.game);
    const text = own.map(textOf).join("\n");
    const content = to === "boop" ? text : await request("write", { text, to });
    const title = own.length > 1 ? (setting.title ?? "") : nameOf(study.record);
    const name = file ? `${file.name.replace(/(.)\.[^.]*$/, "$1")}.${to}` : fileName(title, to);
    const leftOut = file && games.problems.errors ? " Games with errors are not in it." : "";
    if (content) download(content, name, own, leftOut);
  }

  async function downloadOpenedFile({ name, data }: GivenFile, own: StudyGame[]) {
    const changed = own
      .filter((game) => game.changed)
      .map((game) => ({ text: textOf(game), id: game.id, number: game.original?.number }));
    const offerText = (why: string) => {
      const leftOut = games.problems.errors ? ", without those that have errors" : "";
      askQuestion(`${why} You can have the games as a new text file${leftOut}.`, [
        button("Download as text", () => saveAs("boop"), "primary"),
      ]);
    };
    const content = changed.length
      ? await request("rewrite", { name, data, games: changed }, offerText)
      : bytesOf(data);
    if (content) download(content, name, own);
  }

  parts.download.onclick = () => {
    const { file, own } = games.downloadWith(study.game);
    return file ? downloadOpenedFile(file, own) : saveAs("boop");
  };
  parts["save-as"].hidden = !setting.place;
  parts["save-as"].onclick = () => {
    const answers = FORMATS.map(([to, label]) => button(label, () => saveAs(to)));
    askQuestion(`Save ${counted(games.downloadWith(study.game).own.length, "game")} as`, answers);
  };

  /** Hide Download in the app when no file is open, since Save as does the same there. */
  return function draw() {
    parts.download.hidden = Boolean(study.host) && !study.game.file && !games.files.length;
  };
}

const hasComments = ({ preface, moves }: Line): boolean =>
  preface.some(isPersonal) ||
  moves.some((move) => move.comments.some(isPersonal) || move.variations.some(hasComments));

const EMBEDDING = "Copy this into your page's HTML. The frame shows the board at this position.";

type SharedPicture = { canvas: HTMLCanvasElement; file: File };

export function offerSharing({ page, study, tell }: StudyView) {
  const parts = partsIn(page.root, {
    share: "button",
    copy: "button",
    sharing: "dialog",
    picture: "div",
    shared: "textarea",
    "copy-shared": "button",
    "save-picture": "button",
    "left-out": "p",
    "comments-choice": "label",
    "with-comments": "input",
    send: "button",
    "send-picture": "button",
    embed: "button",
  });
  let isEmbedding = false;

  /**
   * Make a button open the device's share sheet with `message`, or hide the button if it cannot.
   * Text and picture have separate buttons, since some chat apps keep only one of the two.
   */
  function offerSending(key: HTMLElement, message: ShareData) {
    key.hidden = !navigator.canShare?.(message);
    key.onclick = () => navigator.share(message).then(() => parts.sharing.close(), console.warn);
  }

  function show(text: string, picture?: SharedPicture, linked?: Partial<Shared>) {
    parts.embed.hidden = !linked?.embedding;
    parts.embed.onclick = () => {
      isEmbedding = true;
      show(linked!.embedding!, picture, { remark: EMBEDDING });
    };
    parts.shared.value = text;
    parts.picture.replaceChildren(picture?.canvas ?? "", linked?.code ?? "");
    say(parts["left-out"], linked?.remark);
    parts["save-picture"].hidden = !picture;
    parts["save-picture"].onclick = () => picture && deliver(picture.file, picture.file.name);
    offerSending(parts.send, { text });
    offerSending(parts["send-picture"], { files: picture ? [picture.file] : [] });
    parts["comments-choice"].hidden = !linked || !hasComments(study.record);
    if (!parts.sharing.open) parts.sharing.showModal();
  }

  /** Copy the dialog's text by `execCommand`, since plain HTTP has no clipboard API. */
  function copyShown() {
    parts.shared.select();
    parts.shared.setSelectionRange(0, parts.shared.value.length);
    if (!document.execCommand("copy")) return; // the dialog stays open for copying by hand
    parts.sharing.close();
    tell("Copied.");
  }

  /** Return a link to the shown position if others could open it, or else the position as text. */
  function whereToFind() {
    const { game, shown, setting } = study;
    const here = page.navigation.here();
    const isHosted = setting.is_linkable && here.protocol.startsWith("http");
    return isHosted && game.original && !game.changed
      ? new URL(study.linkTo(shown), here).href
      : positionText(shown.position);
  }

  parts["copy-shared"].onclick = copyShown;
  parts.copy.onclick = () => {
    show(textOf(study.game));
    copyShown();
  };
  parts["with-comments"].onchange = share;
  parts.share.onclick = () => {
    parts["with-comments"].checked = isEmbedding = false;
    share();
  };

  async function share() {
    const withComments = parts["with-comments"].checked;
    const { rules } = study;
    const record = seenByOthers(structuredClone(study.record));
    const shown = addTried(record, study.shown);
    const { turn, winner } = shown.position;
    const onBed = `${capital(turn ?? winner ?? "")} ${turn ? "to move" : "has won"}.`;
    const verdict = turn && !isPuzzle(record) ? verdictOf(record) : "";
    const state = verdict ? `${onBed} In the end: ${verdict}` : onBed;
    const after = shown.move ? `After ${stepName(record, shown)}, ` : "";
    const title = isPuzzle(record) && shown.move ? "Puzzle" : nameOf(record);
    const ruleSet = rules === "instant-win" ? "" : `Rules: ${rules}. `;
    const linked = await study.host?.share(record, shown, withComments);
    const text = `${title}. ${ruleSet}${after}${state}\n${linked?.link ?? whereToFind()}`;
    const canvas = await pictureOf(record, shown, after + onBed);
    canvas.toBlob((png) => {
      const file = png && new File([png], fileName(`${title} ${after}`, "png"), { type: png.type });
      if (withComments !== parts["with-comments"].checked) return;
      show(text, file ? { canvas, file } : undefined, linked);
      if (isEmbedding) parts.embed.click();
    });
  }
}
