// Taking a player's own record of a game, as a file, as text or in the app as a link.

import type { Whose } from "../replies";
import { button, partsIn } from "../ui/dom";
import { base64Of, onChosen } from "../ui/files";
import { sidesOf } from "../ui/sides";
import type { Organising } from "./state";

/** A round, Orange and Gray. */
type Seats = Whose["boards"][number];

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

  async function handIn(file: File, seats?: Seats) {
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
    const askColors = ([round, one, other]: Seats) => {
      const ways: Seats[] = [
        [round, one, other],
        [round, other, one],
      ];
      const keys = ways.map((seats) =>
        button(seats[winner === "gray" ? 2 : 1], () => handIn(file, seats)),
      );
      askQuestion(winner ? "Who won this game?" : "Who played Orange in this game?", keys);
    };
    const keys = boards.map((seats) =>
      button(`${state.event?.rounds[seats[0] - 1].title}: ${seats[1]} – ${seats[2]}`, () =>
        is_seated ? handIn(file, seats) : askColors(seats),
      ),
    );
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
