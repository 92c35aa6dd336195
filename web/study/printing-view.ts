// Printing the study page's games as an article with diagrams.

import { articleOf, type Block } from "../core/article";
import { element, partsIn } from "../ui/dom";
import { diagramOf } from "../ui/picture";
import { recordOf } from "./games";
import type { StudyView } from "./view";

const MOST_PRINTED = 200; // games; a page with more prints only the game that is shown

function paragraphOf({ kind, text, shows }: Block) {
  if (!shows) return element(kind === "heading" ? "h2" : "p", { className: `of-${kind}` }, text);
  return element(
    "div",
    { className: "of-diagram", role: "img", ariaLabel: text },
    diagramOf(shows.record, shows.step, text),
  );
}

export function offerPrinting({ page, study }: StudyView) {
  const parts = partsIn(page.root, { article: "div", print: "button", sharing: "dialog" });

  function setArticle() {
    const { all } = study.games;
    const blocks = articleOf((all.length > MOST_PRINTED ? [study.game] : all).map(recordOf));
    // A diagram goes into one box with what comes before it, so that no page ends between them.
    const boxes: HTMLElement[] = [];
    for (const [at, block] of blocks.entries()) {
      const staysWithLast =
        at && (block.shows || ["heading", "about"].includes(blocks[at - 1].kind));
      if (!staysWithLast) boxes.push(element("div"));
      boxes.at(-1)!.append(paragraphOf(block));
    }
    parts.article.replaceChildren(...boxes);
  }

  addEventListener("beforeprint", setArticle, { signal: page.signal });
  parts.print.onclick = () => {
    parts.sharing.close();
    setArticle();
    print();
  };
}
