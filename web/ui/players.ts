// Shows the players' names and pools on either side of the bed.

import { playersOf, seatedIn } from "../core/record";
import { COLORS, type Piece, type Scene } from "../core/rules";
import { capital, counted } from "../core/words";
import type { Color, GameRecord } from "../replies";
import { pieceIcon } from "./bed";
import { element, partsIn } from "./dom";

export function poolOf({ pools }: Scene, color: Color): Piece[] {
  const [kittens, cats] = pools[color];
  return [...Array(cats).fill(`${color}-cat`), ...Array(kittens).fill(`${color}-kitten`)];
}

/** Draw each player's name and pool into the elements `#orange` and `#gray`. */
export function showPlayers(root: Element, record: GameRecord, scene: Scene, hasEnded = false) {
  const seats = partsIn(root, { orange: "div", gray: "div" });
  for (const color of COLORS) {
    const name = playersOf(record)[color];
    const [kittens, cats] = scene.pools[color];
    const pool = element("span", { className: "pool", role: "img" });
    pool.ariaLabel = `Pool: ${counted(kittens, "kitten")}, ${counted(cats, "cat")}`;
    pool.append(...poolOf(scene, color).map(pieceIcon));
    const side = name === capital(color) ? "" : element("small", {}, capital(color));
    const parts = [
      element("span", { className: name.length > 20 ? "name long" : "name" }, `${name} `, side),
      pool,
    ];
    seats[color].replaceChildren(...(seatedIn(record).includes(color) ? parts : []));
    seats[color].classList.toggle("to-move", scene.turn === color && !hasEnded);
  }
}
