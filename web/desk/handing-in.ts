// Lets the organiser hand in a player's record of a game: as a file, as text or, in the app, a
// link.

import type { Whose } from "../replies";
import { button, partsIn } from "../ui/dom";
import { base64Of, onChosen } from "../ui/files";
import { sidesOf } from "../ui/sides";
import type { DeskContext } from "./state";

/** A board of an event, in the form that the server sends and takes. */
type BoardSeats = [round: number, orange: string, gray: string];

export function offerHandingIn({ root, state, askQuestion, device }: DeskContext) {
  const parts = partsIn(root, {
    "hand-in": "button",
    handing: "dialog",
    "handing-form": "form",
    "handed-file": "input",
    "handed-label": "span",
    "handed-text": "textarea",
    unhand: "button",
  });

  async function handIn(file: File, seats?: BoardSeats) {
    const content = await base64Of(file);
    const done = await state.order({
      action: "hand-in",
      file: file.name,
      content,
      seats,
      round: state.round,
    });
    if (done?.whose) askBoard(file, done.whose);
  }

  function askBoard(file: File, { game, winner, boards, is_seated }: Whose) {
    const askColors = ([round, one, other]: BoardSeats) => {
      const key = (orange: string, gray: string) =>
        button(winner === "gray" ? gray : orange, () => handIn(file, [round, orange, gray]));
      const keys = [key(one, other), key(other, one)];
      askQuestion(winner ? "Who won this game?" : "Who played Orange in this game?", keys);
    };
    const keys = boards.map((seats) => {
      const [round, orange, gray] = seats;
      return button(`${state.event?.rounds[round - 1].title}: ${orange} – ${gray}`, () =>
        is_seated ? handIn(file, seats) : askColors(seats),
      );
    });
    const otherwise =
      state.latestRound > 1 && !is_seated ? " For another round, first choose it at the desk." : "";
    const question = is_seated ? "Which board is this game for?" : "Whose game is it?";
    askQuestion(question + otherwise, keys, sidesOf([game]));
  }

  if (device) parts["handed-label"].textContent = "Or paste its link, or its text";
  parts["hand-in"].onclick = () => {
    parts["handing-form"].reset();
    parts.handing.showModal();
  };
  parts.unhand.onclick = () => parts.handing.close();
  onChosen(parts["handed-file"], ([file]) => {
    parts.handing.close();
    handIn(file);
  });
  parts["handing-form"].onsubmit = async () => {
    const pasted = parts["handed-text"].value;
    const linked = await device?.readLink(pasted);
    if (typeof linked === "string") return state.tell(linked, true);
    handIn(new File([linked?.text ?? pasted], "the pasted text"));
  };
}
