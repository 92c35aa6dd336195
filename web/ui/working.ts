// Asking for what takes a while, with its progress and a way to stop it.

import type { Answer, Job, RequestFor } from "../service";
import { button, element } from "./dom";
import type { Page } from "./page";

/** Gives "stopped" if the person stopped it, and null if no answer came. */
export async function askPatiently<Name extends Job>(
  page: Page,
  words: string,
  name: Name,
  request: RequestFor<Name>,
): Promise<Answer<Name> | "stopped" | null> {
  const stopping = new AbortController();
  const stop = () => stopping.abort();
  const [label, progress] = [element("span", {}, words), element("progress", { ariaLabel: words })];
  const bar = element("div", { className: "card working", role: "status" }, label, progress);
  bar.append(button("Stop", stop));
  page.root.append(bar);
  page.signal.addEventListener("abort", stop, { signal: stopping.signal });

  const answer = await page.ask(name, request, {
    signal: stopping.signal,
    onProgress(share) {
      label.textContent = share === null ? "Getting ready…" : words;
      if (share) progress.value = share;
    },
  });
  page.signal.removeEventListener("abort", stop);
  bar.remove();
  return stopping.signal.aborted ? "stopped" : answer;
}
