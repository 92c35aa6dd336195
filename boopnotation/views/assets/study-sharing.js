// Taking games out of the page: as a file, as text, or as a link.

const allText = () => games.map(textOf).join("\n");

/** @param {BlobPart} content @param {string} extension */
function download(content, extension) {
  const title = SETTING.name ?? (games.length > 1 ? (SETTING.title ?? "") : nameOf(view.record));
  element("a", fileLink(content, title, extension)).click();
  tell(`Downloading ${counted(games.length, "game")}.${problems.errors ? " Games with errors are not among them." : ""}`);
}

/** Without the clipboard API, which plain HTTP lacks. @param {string} text @param {string} what */
function copy(text, what) {
  const field = byId("copied");
  field.value = text;
  byId("copying").showModal();
  field.select();
  field.setSelectionRange(0, text.length);
  if (!document.execCommand("copy")) return; // it stays, to be copied by hand
  byId("copying").close();
  tell(`Copied ${what}`);
}

byId("download").onclick = () => download(allText(), "boop");
byId("copy").onclick = () => copy(textOf(view.game), "this game, with its notes.");
byId("share").onclick = () => {
  const { game, step, record } = view;
  const isHosted = SETTING.is_linkable && location.protocol.startsWith("http");
  if (isHosted && game.original && !game.changed) return copy(new URL(linkTo(), location.href).href, "a link to this position.");
  const [line, { Result, Termination }] = [lineTo(record, lastOf(step)), record.tags];
  const why = isHosted ? "a link would not show your changes" : "a link to this page opens for nobody else";
  copy(recordText(step.replaces ? line : withTags(line, { Result, Termination })), `the moves of this line, since ${why}.`);
};

