// Runs a slow job while showing its progress and a button to stop it.

import type { Answer, Job, RequestFor } from "../service";
import { button, element } from "./dom";
import type { Page } from "./page";

/**
 * Ask for a slow job, showing `words`, a progress bar and a Stop button. Return its answer,
 * "stopped" if the user stopped it, or null if no answer came.
 */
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
