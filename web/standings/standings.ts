// Keeps the standings page up to date. Python renders the table, as it does for a published site.

import { partsIn } from "../ui/dom";
import { sayWhenOffline, watchHall } from "../ui/live";
import { type Context, Page, type Unmount } from "../ui/page";

export function followStandings(root: HTMLElement, context: Context): Unmount {
  const page = new Page(root, context);
  let table = "";
  sayWhenOffline(page, partsIn(root, { offline: "p" }).offline);
  watchHall(page, async (hall) => {
    if (hall.table === table) return;
    const answer = await page.ask("standings", {});
    const html = answer?.ok ? answer.reply : "";
    const fresh = new DOMParser().parseFromString(html, "text/html").querySelector("main");
    const shown = root.querySelector("main");
    if (!fresh || !shown) throw new Error("The answer is not the standings.");
    table = hall.table;
    // Replace the table only if it changed, or it would vanish under a finger that scrolls it.
    if (!fresh.isEqualNode(shown)) replaceKeepingScroll(shown, fresh);
  });
  return page.unmount;
}

function replaceKeepingScroll(shown: Element, fresh: Element) {
  const across = Array.from(shown.querySelectorAll(".scroll"), (one) => one.scrollLeft);
  const down = scrollY;
  shown.replaceWith(fresh);
  fresh.querySelectorAll(".scroll").forEach((one, index) => (one.scrollLeft = across[index] ?? 0));
  scrollTo(scrollX, down);
}
