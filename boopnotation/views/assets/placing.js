// From a tap on the bed to a whole move: which piece it is, and what it takes off the bed.

/** The piece wanted, or the only one that the pool has. @param {Position} position @param {Kind} wanted @returns {Kind} */
function kindToPlace({ pools, turn }, wanted) {
  return !turn || pools[turn][KINDS.indexOf(wanted)] ? wanted : wanted === "cat" ? "kitten" : "cat";
}

/**
 * The moves that a tap may mean, or why there is none. A square that is in several groups only narrows a choice.
 * @param {Position} position @param {Rules} rules @param {Turn[] | undefined} choice @param {Square} square @param {Kind} wanted
 */
function turnsOnTap(position, rules, choice, square, wanted) {
  const turns = choice?.filter((turn) => turn.removed.includes(square)) ?? completions(position, rules, square, kindToPlace(position, wanted));
  return { turns, refusal: turns.length ? "" : choice ? "Tap one of the marked pieces." : `${square} is not empty.` };
}

/** During a choice, the bed is as it is after the boops. @param {Scene} position @param {Turn[] | undefined} choice */
function bedWhile(position, choice) {
  const scene = choice ? placement(position, ...choice[0].placed) : position;
  return { scene, marked: choice?.flatMap((turn) => turn.removed) ?? scene.winning };
}

/** @param {Turn[] | undefined} choice @param {(turn: Turn | null) => void} onChosen null cancels */
function drawChoice(choice, onChosen) {
  byId("choice").hidden = !choice;
  byId("keys").hidden = Boolean(choice);
  refill(byId("options"), choice ?? [], () => [
    ...(choice ?? []).map((turn) => button(turn.groups.map((group) => group.join(" ")).join(" and "), () => onChosen(turn))),
    button("Cancel", () => onChosen(null)),
  ]);
}

