// Drawing circles and arrows: with a finger once a color is chosen, or with the right mouse button.

import {
  asksForDiagram,
  type Pen,
  PENS,
  withDiagramToggled,
  withDrawingToggled,
} from "../core/drawings";
import type { Square } from "../core/rules";
import { commentsOf } from "../core/tree";
import { button, partsIn } from "../ui/dom";
import type { StudyView } from "./view";

const RIGHT_BUTTON = 2;

/** Return the drawing color that the held modifier keys select, as on lichess. */
const penHeld = ({ shiftKey, ctrlKey, altKey }: PointerEvent): Pen =>
  (["G", "R", "B", "Y"] as const)[Number(shiftKey || ctrlKey) + 2 * Number(altKey)];

const squareAt = ({ clientX, clientY }: PointerEvent) =>
  document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("#bed [data-square]")?.dataset
    .square;

export function drawingView({ page, study, draw, tell }: StudyView) {
  const parts = partsIn(page.root, { bed: "div", pens: "div", diagram: "button" });
  let chosen: Pen | undefined;
  let begun: { pen: Pen; from: Square } | undefined;
  const penInHand = () => (study.isEditing && study.mode === "looking" ? chosen : undefined);

  const keys = (Object.keys(PENS) as Pen[]).map((pen) => {
    const key = button("", () => {
      chosen = chosen === pen ? undefined : pen;
      tell(
        chosen
          ? "Tap a square for a circle, or drag for an arrow. The same again takes it away."
          : "",
      );
      draw();
    });
    key.ariaLabel = key.title = `Draw in ${PENS[pen].name.toLowerCase()}`;
    key.style.setProperty("--ink-of-pen", PENS[pen].ink);
    return { pen, key };
  });
  parts.pens.prepend(...keys.map(({ key }) => key));
  parts.diagram.onclick = () => study.changeComments(withDiagramToggled);

  parts.bed.oncontextmenu = (event) => study.mode === "looking" && event.preventDefault();
  parts.bed.onpointerdown = (event) => {
    const isRight = event.button === RIGHT_BUTTON && study.mode === "looking";
    const [pen, from] = [penInHand() ?? (isRight ? penHeld(event) : undefined), squareAt(event)];
    begun = pen && from ? { pen, from } : undefined;
  };
  parts.bed.onpointerup = (event) => {
    const [start, to] = [begun, squareAt(event)];
    begun = undefined;
    if (!start || !to) return;
    if (study.step.isTried) return tell("Keep these moves first, to draw on them.");
    study.changeComments((comments) => withDrawingToggled(comments, { ...start, to }));
  };
  // While a color is chosen, a tap places no piece, and a click from the keyboard draws a circle.
  function drawInstead(event: MouseEvent) {
    const [pen, from] = [penInHand(), (event.target as HTMLElement).dataset.square];
    if (!pen) return;
    event.stopPropagation();
    if (!event.detail && from)
      study.changeComments((all) => withDrawingToggled(all, { pen, from, to: from }));
  }
  parts.bed.addEventListener("click", drawInstead, true);

  return function drawKeys() {
    if (!study.isEditing) chosen = undefined;
    parts.bed.classList.toggle("drawn-on", Boolean(penInHand()));
    for (const { pen, key } of keys) key.setAttribute("aria-pressed", String(pen === chosen));
    parts.diagram.setAttribute("aria-pressed", String(asksForDiagram(commentsOf(study.step))));
    parts.diagram.disabled = Boolean(study.step.isTried);
  };
}
