// Taking a player's own record of a game, as a file, as text or in the app as a link.

import { button, partsIn } from "../ui/dom";
import { base64Of } from "../ui/files";
import type { Organising } from "./state";

export function offerHandingIn({ root, state, askQuestion, device }: Organising) {
  const parts = partsIn(root, {
    "hand-in": "button",
    handing: "dialog",
    "handing-form": "form",
    "handed-file": "input",
    "handed-label": "span",
    "handed-text": "textarea",
    unhand: "button",
  });

  async function handIn(file: File, seats?: [number, string, string]) {
    const content = await base64Of(file);
    const done = await state.order({ action: "hand-in", file: file.name, content, seats });
    if (!done?.seats) return;
    const hasRounds = new Set(done.seats.map(([round]) => round)).size > 1;
    const keys = done.seats.map(([round, orange, gray]) => {
      const when = hasRounds ? `${state.event?.rounds[round - 1].title}: ` : "";
      return button(`${when}${orange} – ${gray}`, () => handIn(file, [round, orange, gray]));
    });
    askQuestion("Whose game is it? The first named played Orange in this record.", keys);
  }

  if (device) parts["handed-label"].textContent = "Or paste its link, or its text";
  parts["hand-in"].onclick = () => {
    parts["handing-form"].reset();
    parts.handing.showModal();
  };
  parts.unhand.onclick = () => parts.handing.close();
  parts["handed-file"].onchange = () => {
    const [file] = parts["handed-file"].files ?? [];
    parts.handing.close();
    if (file) handIn(file);
  };
  parts["handing-form"].onsubmit = async () => {
    const pasted = parts["handed-text"].value;
    const linked = await device?.readLink(pasted);
    if (typeof linked === "string") return state.tell(linked, true);
    handIn(new File([linked?.text ?? pasted], "the pasted text"));
  };
}
