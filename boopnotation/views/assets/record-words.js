// A record in words.

/** A comment as it is shown. @param {string} comment */
const visible = (comment) => comment.replace(/\[%(?:auto|auto mark|own eval)\]/g, "").trim();

/** @param {GameRecord} record */
function titleOf(record) {
  const names = seatedIn(record).map((color) => playersOf(record)[color]);
  return names[1] ? names.join(" – ") : `${names[0]} (bye)`;
}

/** @param {GameRecord} record */
function detailsOf({ tags }) {
  const numbered = ["Round", "Board", "Game"].map((name) => tags[name]?.replace(/^\d/, `${name} $&`));
  return [tags.Event, ...numbered, tags.Date].filter(Boolean).join(" · ");
}

/** @param {GameRecord} record */
function verdictOf(record) {
  const { Result, Termination } = record.tags;
  const [first, second] = seatedIn(record);
  if (!second) return `${playersOf(record)[first]} has a bye.`;
  const winner = COLORS.find((color) => WINS[color] === Result);
  const what = winner ? `${playersOf(record)[winner]} wins` : Result === "0-0" ? "Both lose" : "Drawn";
  const how = Termination && ({ time: " on time", unrecorded: ", and the record stops early" }[Termination] ?? ` by ${Termination}`);
  return isOver(record) ? `${what}${how ?? ""}.` : "";
}

/** @param {Turn} turn */
function turnWords({ placed, boops, groups, winning }) {
  const [color, kind] = partsOf(placed[1]);
  const pushed = boops.map(([origin, target]) => `${origin} ${target ? `to ${target}` : "off"}`).join(", ");
  const removals = groups.map((group) => ` ${group.join(" ")} ${group.length > 1 ? "graduate" : "is lifted"}.`);
  const win = winning.length ? (winning.length > 3 ? " All eight are on the bed." : ` ${winning.join(" ")} are three in a row.`) : "";
  return `${capital(color)}'s ${kind} boops ${pushed || "nothing"}.${removals.join("")}${win}`;
}

