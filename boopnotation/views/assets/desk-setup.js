// Starting an event, its settings, and its players.

/** @param {string} name */
const setting = (name) => /** @type {HTMLInputElement} */ (byId("setup").elements.namedItem(name));

byId("list").onchange = async () => {
  const file = byId("list").files?.[0];
  const read = file && (await order({ action: "read", file: file.name, content: await base64Of(file) }));
  if (read?.names) byId("names").value = read.names.join("\n");
};

byId("setup").onsubmit = async (event) => {
  event.preventDefault();
  const texts = ["name", "date", "system", "rules"].map((name) => [name, setting(name).value || null]);
  const numbers = ["rounds", "best_of", "playoff"].map((name) => [name, setting(name).value ? Number(setting(name).value) : null]);
  const players = desk.state?.event ? null : byId("names").value.split("\n").filter((name) => name.trim());
  if (await order({ action: "setup", players, ...Object.fromEntries([...texts, ...numbers]) })) showView("desk");
};

byId("settings").onclick = () => {
  const settings = desk.state?.event?.settings;
  for (const [name, value] of Object.entries(settings ?? {})) setting(name).value = String(value);
  if (settings?.system === "round-robin" && !latestRound()) setting("rounds").value = ""; // they follow the players
  for (const name of ["system", "best_of", "rules"]) setting(name).disabled = latestRound() > 0;
  showView("settings");
};
byId("unset").onclick = () => showView("desk");

byId("add").onsubmit = async (event) => {
  event.preventDefault();
  if (await order({ action: "add", name: byId("latecomer").value })) byId("add").reset();
};

/** @param {DeskEvent["players"][number]} player */
function playerLine({ name, plays, has_left }) {
  const leave = () =>
    askQuestion(`${name} is not paired any more…`, [
      button("For one round", () => order({ action: "rest", name })),
      button("For good", () => order({ action: "drop", name })),
    ]);
  const key = plays ? button("Drop", leave) : button("Bring back", () => order({ action: "add", name }));
  key.ariaLabel = `${key.textContent} ${name}`;
  const rename = button("Rename", () => {
    const typed = prompt(`The right spelling of ${name}`, name);
    if (typed && typed !== name) order({ action: "rename", name, new: typed });
  });
  rename.ariaLabel = `Rename ${name}`;
  const state = !plays && element("small", {}, has_left ? "has left" : "not in the next round");
  return element("div", { className: "line" }, element("span", { className: "names" }, name, state), rename, key);
}

