// When the phone's game and the file have parted, or the file is gone or broken.

const TROUBLES = {
  parted: "The file differs from this phone's game.",
  taken: "Another phone has taken over, with other moves.",
  overwritten: "A save from elsewhere took away what was confirmed.",
  missing: "This game is no longer in the folder.",
  broken: "This game's file has an error, so nothing is saved.",
};

/** What was confirmed to another phone is offered back here too. @param {Sheet} sheet @returns {Trouble | undefined} */
const troubleOf = (sheet) =>
  sheet.trouble ?? (sheet.lost && sheet.base && mayScore(sheet) ? { kind: "overwritten", saved: sheet.base } : undefined);

/** @param {Sheet} sheet */
const ownLine = (sheet) => (sheet.trouble ? sheet.record : (sheet.lost ?? sheet.record));

/** @param {Sheet} sheet @param {boolean} keepsOwn */
function settle(sheet, keepsOwn) {
  const trouble = troubleOf(sheet);
  if (!trouble || !("saved" in trouble)) return;
  const { saved } = trouble;
  const [base, own] = [sheet.trouble ? baseOf(sheet) : ownLine(sheet), ownLine(sheet)];
  const isOwn = Boolean(sheet.trouble);
  const names = Object.keys((keepsOwn && sheet.replaced) || {});
  const chosen = keepsOwn ? keepingBoth(base, own, saved.record, "the file") : keepingBoth(base, saved.record, own, "a phone");
  // What the file lacks of this phone's names and comments was not taken out on purpose.
  const whole = keepsOwn ? withChangesOf({ ...chosen, preface: [], moves: [] }, chosen, { ...own, tags: chosen.tags }) : chosen;
  const record = withTags(whole, Object.fromEntries(names.map((name) => [name, own.tags[name]])));
  const scores = isOwn && (keepsOwn || sheet.scorer !== "other");
  Object.assign(sheet, { base: saved, id: saved.link.id ?? sheet.id, trouble: undefined, lost: undefined, known: "" });
  Object.assign(sheet, { claim: scores ? "take" : "leave", isScorer: scores || (!isOwn && sheet.isScorer) });
  enter(sheet, withTags(record, { GameId: saved.record.tags.GameId }));
  sheet.answers++;
  scrollTo(0, 0);
}

/** @param {Sheet} sheet */
function saveAsNew(sheet) {
  if (sheet.trouble?.kind !== "missing") sheet.id = randomId(); // the other record stays, for the organiser to mend
  const insteadOf = sheet.base?.address;
  Object.assign(sheet, { base: null, insteadOf, folder: FOLDER, claim: "take", trouble: undefined, sent: undefined });
  sheet.answers++;
  scrollTo(0, 0);
}

/** @param {string} heading @param {GameRecord} record @param {GameRecord} other @param {HTMLElement} choose */
function sideOf(heading, record, other, choose) {
  const shared = sharedMoves(record, other);
  const moves = record.moves.slice(shared).map(({ notation }) => newMove(notation));
  const root = element("div", { className: "bed small" });
  new Bed(root).show(turnsOf(record).at(-1) ?? startOf(record));
  /** @param {GameRecord} one */
  const about = (one) => [titleOf(one), detailsOf(one), setupOf(record) !== setupOf(other) && `${rulesOf(one)}, ${capital(firstOf(one))} first`].filter(Boolean).join(" · ");
  return element(
    "div",
    {},
    element("strong", {}, heading),
    about(record) !== about(other) && element("p", {}, about(record)),
    root,
    element("p", {}, lineText(record, { preface: [], moves }, shared) || "No further moves.", ` ${verdictOf(record)}`),
    ...allComments(record).flatMap((text) => (allComments(other).includes(text) ? [] : element("p", { className: "note" }, text))),
    choose,
  );
}

/** @param {Sheet} sheet @param {Trouble} trouble */
function troubleCard(sheet, trouble) {
  const own = ownLine(sheet);
  if ("saved" in trouble) {
    const { record } = trouble.saved;
    const shared = sharedMoves(own, record);
    const agreed = shared ? `They agree up to ${labelOf(own, shared - 1)} ${own.moves[shared - 1].notation}. ` : "";
    const [heading, label] = sheet.trouble ? ["On this phone", "Use this phone's"] : ["As confirmed", "Put it back"];
    const sides = [
      sideOf(heading, own, record, button(label, action((now) => settle(now, true)))),
      sideOf("In the file", record, own, button("Use the file's", action((now) => settle(now, false)))),
    ];
    return [
      element("p", {}, `${agreed}Which is the game on the table? The other line is kept in the record.`),
      element("div", { className: "sides" }, ...sides),
    ];
  }
  const isBroken = trouble.kind === "broken";
  const advice = isBroken ? "Ask the organiser to mend it, and it goes on by itself." : "It may have been removed on purpose.";
  const ways = [
    button(isBroken ? "Save in a new file" : "Put it back", action(saveAsNew)),
    !isBroken && button("Leave it out", action((now) => Object.assign(now, { isRemoving: true, trouble: undefined }))),
  ];
  return [
    isBroken && element("p", { className: "soft" }, trouble.error),
    element("p", {}, `${advice} This page still has the game as it is shown.`),
    mayScore(sheet) && element("div", { className: "row" }, ...ways),
  ];
}

/** @param {Sheet} sheet */
function showTrouble(sheet) {
  const trouble = troubleOf(sheet);
  byId("trouble").hidden = !trouble;
  refill(byId("trouble"), trouble ? [trouble, ownLine(sheet), mayScore(sheet)] : null, () => (trouble ? troubleCard(sheet, trouble) : []));
  return trouble && TROUBLES[trouble.kind] + (mayScore(sheet) ? " Tap here to settle it." : "");
}

byId("message").onclick = () => byId("trouble").hidden || byId("trouble").scrollIntoView({ block: "end" });

