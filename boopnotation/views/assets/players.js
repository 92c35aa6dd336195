// The names and pools at both sides of the bed.

/** @param {GameRecord} record @param {Scene} scene */
function showPlayers(record, scene, hasEnded = false) {
  for (const color of COLORS) {
    const name = playersOf(record)[color];
    const [kittens, cats] = scene.pools[color];
    /** @type {Kind[]} */
    const pieces = [...Array(cats).fill("cat"), ...Array(kittens).fill("kitten")];
    const pool = element("span", { className: "pool", role: "img" });
    pool.ariaLabel = `Pool: ${counted(kittens, "kitten")}, ${counted(cats, "cat")}`;
    pool.append(...pieces.map((piece) => pieceIcon(`${color}-${piece}`)));
    const side = name === capital(color) ? "" : element("small", {}, capital(color));
    const parts = [element("span", { className: name.length > 20 ? "name long" : "name" }, `${name} `, side), pool];
    byId(color).replaceChildren(...(seatedIn(record).includes(color) ? parts : []));
    byId(color).classList.toggle("to-move", scene.turn === color && !hasEnded);
  }
}
