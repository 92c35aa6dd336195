// A record as a .boop file, and in words.

/** @param {string} text */
const commentText = (text) => `{${text.replace(/[\\{}]|\[(?=%(?:clk|eval))/g, "\\$&")}}`;

/** Without an exponent. @param {number} number */
const decimal = (number) => number.toLocaleString("en", { useGrouping: false, maximumFractionDigits: 20 });

/** @param {number} seconds */
function clockText(seconds) {
  const [whole, fraction] = decimal(seconds).split(".");
  const twoDigits = [Math.floor(+whole / 60) % 60, +whole % 60].map((part) => String(part).padStart(2, "0"));
  return [Math.floor(+whole / 3600), ...twoDigits].join(":") + (fraction ? `.${fraction}` : "");
}

/** @param {GameRecord} record @param {Line} line @param {number} first the index of its first move @returns {string} */
function lineText(record, line, first, betweenPairs = " ") {
  let [text, isInterrupted] = [line.preface.map(commentText).join(" "), true];
  line.moves.forEach((move, at) => {
    const label = labelOf(record, first + at);
    const evaluation = move.eval && (move.eval.win_in ? `#${move.eval.win_in}` : decimal(move.eval.score ?? 0));
    const notes = [
      ...move.comments.map(commentText),
      ...(evaluation ? [`{[%eval ${evaluation}]}`] : []),
      ...(move.clock === null ? [] : [`{[%clk ${clockText(move.clock)}]}`]),
      ...move.variations.map((inner) => `(${lineText(record, inner, first + at)})`),
    ];
    const number = label.endsWith("...") ? (isInterrupted ? ` ${label}` : "") : betweenPairs + label;
    text += [number, move.notation + (move.mark ?? ""), ...notes].join(" ");
    isInterrupted = notes.length > 0;
  });
  return text.trim();
}

/** @param {GameRecord} record */
function recordText(record) {
  const tags = Object.entries(record.tags).map(([name, value]) => `[${name} "${value?.replace(/[\\"]/g, "\\$&")}"]\n`);
  return `${tags.join("")}\n${`${lineText(record, record, 0, "\n")}\n${record.tags.Result}`.trim()}\n`;
}

/** @param {GameRecord} record @param {Position} position */
function positionText(record, { pieces, pools }) {
  /** @param {Piece | undefined} piece */
  const letter = (piece) => (!piece ? "." : piece.endsWith("cat") ? piece[0].toUpperCase() : piece[0]);
  const ranks = [..."654321"].map((rank) => [..."abcdef"].map((file) => letter(pieces[file + rank])).join(""));
  const isGrays = (startOf(record).turn === "gray") !== (record.moves.length % 2 === 1);
  const bed = ranks.join("/").replace(/\.+/g, (empty) => String(empty.length));
  return `${bed} ${isGrays ? "g" : "o"} ${pools.orange[1]} ${pools.gray[1]}`;
}

/** @param {GameRecord} record */
const titleOf = (record) => Object.values(playersOf(record)).join(" – ");

/** @param {GameRecord} record */
function detailsOf({ tags }) {
  const numbered = ["Round", "Board", "Game"].map((name) => tags[name]?.replace(/^\d/, `${name} $&`));
  return [tags.Event, ...numbered, tags.Date].filter(Boolean).join(" · ");
}

/** @param {GameRecord} record */
function verdictOf(record) {
  const { Result, Termination } = record.tags;
  const winner = COLORS.find((color) => WINS[color] === Result);
  const what = winner ? `${playersOf(record)[winner]} wins` : Result === "0-0" ? "Both lose" : "Drawn";
  const how = Termination && ({ time: " on time", unrecorded: ", and the record stops early" }[Termination] ?? ` by ${Termination}`);
  return isOver(record) ? `${what}${how ?? ""}.` : "";
}

/** @param {Turn} turn */
function turnWords({ placed, boops, groups }) {
  const [color, kind] = partsOf(placed[1]);
  const pushed = boops.map(([origin, target]) => `${origin} ${target ? `to ${target}` : "off"}`).join(", ");
  const removals = groups.map((group) => ` ${group.join(" ")} ${group.length > 1 ? "graduate" : "is lifted"}.`);
  return `${capital(color)}'s ${kind}${pushed ? ` boops ${pushed}` : ""}.${removals.join("")}`;
}

