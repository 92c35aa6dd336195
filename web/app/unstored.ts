// The warning above every screen, while a game could not be stored.

import { recordText } from "../core/record-text";
import { counted } from "../core/words";
import { button, element } from "../ui/dom";
import { download } from "../ui/files";
import type { App } from "./app";

const RETRY_EVERY = 5000; // milliseconds

export function warnOfUnstored(parent: Element, { library, storage }: App) {
  const waiting = () => library.unstored().filter(({ entry }) => !entry.isDeleted);
  const saveCopy = () =>
    download(
      waiting()
        .map(({ record }) => recordText(record))
        .join("\n"),
      "not-stored.boop",
    );
  const words = element("span");
  const warning = element(
    "p",
    { className: "notice unstored", role: "alert", hidden: true },
    words,
  );
  warning.append(button("Save a copy", saveCopy));
  parent.append(warning);

  function draw() {
    const count = waiting().length;
    const risk = storage.isAllStored() ? "may be lost" : "will be lost when this tab is closed";
    warning.hidden = !count;
    words.textContent = `${library.fault} ${counted(count, "game")} ${risk}.`;
  }

  const retry = () => library.unstored().length && library.retry();
  library.onChange(draw);
  setInterval(retry, RETRY_EVERY);
  retry();
  addEventListener("beforeunload", (event) => {
    if (!storage.isAllStored() && waiting().some(({ entry }) => !entry.isBlank))
      event.preventDefault();
  });
}
