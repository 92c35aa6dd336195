/** @param {Players} players @param {Scene} scene */
function showPlayers(players, scene, hasEnded = false) {
  for (const [color, name] of /** @type {[Color, string][]} */ (Object.entries(players))) {
    const [kittens, cats] = scene.pools[color];
    /** @type {Kind[]} */
    const pieces = [...Array(cats).fill("cat"), ...Array(kittens).fill("kitten")];
    const pool = element("span", { className: "pool", role: "img" });
    pool.ariaLabel = `Pool: ${counted(kittens, "kitten")}, ${counted(cats, "cat")}`;
    pool.append(...pieces.map((piece) => pieceIcon(`${color}-${piece}`)));
    const side = name === capital(color) ? "" : element("small", {}, capital(color));
    byId(color).replaceChildren(element("span", { className: name.length > 20 ? "name long" : "name" }, `${name} `, side), pool);
    byId(color).classList.toggle("to-move", scene.turn === color && !hasEnded);
  }
}

