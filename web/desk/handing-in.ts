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
    const done = await state.order({
      action: "hand-in",
      file: file.name,
      content,
      seats,
      round: state.round,
    });
    if (!done?.seats) return;
    const keys = done.seats.map(([round, orange, gray]) =>
      button(`${state.event?.rounds[round - 1].title}: ${orange} – ${gray}`, () =>
        handIn(file, [round, orange, gray]),
      ),
    );
    const otherwise =
      state.latestRound > 1 ? " For another round, first choose it at the desk." : "";
    askQuestion(`Whose game is it? The first named is Orange in this record.${otherwise}`, keys);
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
