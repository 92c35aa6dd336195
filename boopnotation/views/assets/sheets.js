// The games that this phone keeps, and how each stays in step with its file.
// A sheet is read afresh for every change, because another tab may have it open too.

const MOST_SHEETS = 30; // besides those that are not saved
const outbox = { ticket: "", wake: () => {}, onChange: () => {} };

/** @param {string} key */
const sheetAt = (key) => recall(`sheet ${key}`);

const allSheets = () =>
  rememberedNames()
    .flatMap((name) => (name.startsWith("sheet ") && sheetAt(name.slice("sheet ".length))) || [])
    .sort((one, other) => other.touched - one.touched);

/** @param {Sheet} sheet */
function isUnsaved({ record, base, sent, isRemoving }) {
  return Boolean(isRemoving) || !base || !isSame(record, base.record) || !isSame(record, sent?.record ?? record);
}

/** @param {Sheet} sheet */
const needsSending = (sheet) => !sheet.trouble && Boolean(sheet.sent || sheet.claim || isUnsaved(sheet));

/** @param {Sheet} sheet */
function unsavedWords(sheet) {
  const count = sheet.record.moves.length - (sheet.base ? sharedMoves(sheet.record, sheet.base.record) : 0);
  return isUnsaved(sheet) ? `${count ? counted(count, "move") : "Changes"} not saved yet` : "";
}

/** @param {GameRecord} record @param {Saved | null} base */
function addSheet(record, base) {
  const settled = allSheets().filter((sheet) => !isUnsaved(sheet) && !sheet.sent && !sheet.draft && !sheet.remark);
  for (const { key } of settled.slice(MOST_SHEETS)) remember(`sheet ${key}`, null);
  const [key, id] = [randomId(), base?.link.id ?? record.tags.GameId ?? randomId()];
  remember(`sheet ${key}`, { key, id, folder: FOLDER, record, base, isScorer: !base, answers: 0, turns: 0, redo: [], touched: Date.now() });
  outbox.wake();
  return key;
}

/** @param {string} key @param {(sheet: Sheet) => unknown} change */
function changeSheet(key, change) {
  const sheet = sheetAt(key);
  if (!sheet) return null;
  change(sheet);
  remember(`sheet ${key}`, { ...sheet, touched: Date.now() });
  outbox.onChange();
  return sheet;
}

/** For what the scorer does. @param {string} key @param {(sheet: Sheet) => unknown} change */
function editSheet(key, change) {
  changeSheet(key, (sheet) => {
    change(sheet);
    if (sheet.trouble) sheet.known = ""; // it may be over now
  });
  outbox.wake();
}

/** A new game starts from nothing, although another phone may have started it too. @param {Sheet} sheet */
const baseOf = ({ base, record }) => base?.record ?? withTags(newRecord(record.tags), { Termination: "" });

/** @param {GameRecord} record */
const allComments = (record) => [record.preface, ...record.moves.map((move) => move.comments)].flat();

/** Whether the file lacks something that this phone saved in it. @param {Sheet} sheet @param {GameRecord} file @param {GameRecord} base */
function isOverwritten({ record, entered = [], replaced = {} }, file, base) {
  const lacksMoves = sharedMoves(file, base) < base.moves.length || (isOver(base) && !isOver(file));
  const [before, now] = [allComments(base), allComments(file)];
  const lacksComment = now.length < before.length && entered.some((text) => before.includes(text) && !now.includes(text));
  const hasOldTag = Object.entries(replaced).some(([name, old]) => (file.tags[name] ?? "") === old && (base.tags[name] ?? "") !== old);
  return (lacksMoves && !hasSameCourse(file, record)) || lacksComment || hasOldTag;
}

/** Take in what the server has, or note why a person must decide. @param {Sheet} sheet @param {View} view */
function reconcile(sheet, view, isInDoubt = sheet.trouble?.kind === "parted") {
  const { saved, scorer } = view;
  const base = baseOf(sheet);
  Object.assign(sheet, { known: view.known, scorer, lost: view.lost?.record, match: view.match ?? undefined, trouble: undefined });
  sheet.answers++;
  if (!saved) return void (sheet.trouble = view.error ? { kind: "broken", error: view.error } : { kind: "missing" });
  const isOthers = scorer === "other";
  if (sheet.isScorer && !isOthers && !view.by_scorer && isOverwritten(sheet, saved.record, base)) {
    return void (sheet.trouble = { kind: "overwritten", saved });
  }
  const record = isInDoubt && !goesOnFrom(sheet.record, saved.record) ? null : merged(base, sheet.record, saved.record);
  const needsTheBoard = isOthers && record && !hasSameCourse(record, saved.record) && (sheet.claim ?? "keep") === "keep";
  if (!record || needsTheBoard) return void (sheet.trouble = { kind: isOthers ? "taken" : "parted", saved });
  if (!isSame(record, sheet.record)) sheet.redo = [];
  Object.assign(sheet, { record, base: saved, id: saved.link.id ?? view.lost?.record.tags.GameId ?? sheet.id });
  sheet.isScorer &&= !isOthers || sheet.claim === "take";
  if (isOthers && sheet.claim !== "take") sheet.claim = isSame(record, saved.record) ? undefined : "leave"; // only notes
  if (!scorer && sheet.isScorer && !isOver(record)) sheet.claim ??= "keep"; // the server has restarted
}

/** @param {Sheet} sheet @param {Sent} sent @param {Receipt} receipt */
function takeReceipt(sheet, sent, receipt) {
  const { saved, outcome } = receipt;
  sheet.sent = undefined;
  if (outcome === "refused" || !saved) {
    sheet.isRemoving = false;
    if (sent.claim !== "keep") sheet.claim ??= sent.claim;
    // An earlier try may have been saved, and changed since. Merging could then undo what was tapped after it.
    const mayBeOurs = saved && goesOnFrom(saved.record, sent.record) && !goesOnFrom(sheet.record, sent.record);
    return reconcile(sheet, receipt, Boolean(mayBeOurs));
  }
  sheet.record = isSame(sheet.record, sent.record) ? saved.record : withTags(sheet.record, { GameId: sheet.id });
  Object.assign(sheet, { base: saved, insteadOf: undefined });
  sheet.isScorer ||= sent.claim !== "leave";
  reconcile(sheet, receipt);
}

/** The same entry is sent until it is answered, and only then the next. @param {string} key */
async function sendSheet(key) {
  const sheet = changeSheet(key, (now) => {
    if (!now.base && now.folder !== FOLDER) now.trouble = { kind: "missing" };
    if (now.sent || !needsSending(now)) return;
    now.sent = { request: randomId(), record: now.record, claim: now.claim ?? "keep", remove: Boolean(now.isRemoving) };
    now.claim = undefined;
  });
  if (!sheet?.sent || sheet.trouble) return false;
  const { sent, id, base, insteadOf } = sheet;
  const entry = { ...sent, id, address: base?.address, instead_of: insteadOf, phone: PHONE, ticket: outbox.ticket };
  const answer = await ask("/api/game", entry);
  if (!answer) return false;
  if (answer.ok) outbox.ticket = answer.body.ticket;
  if (answer.ok && answer.body.outcome === "saved" && sent.remove) remember(`sheet ${key}`, null);
  changeSheet(key, (now) => {
    if (now.sent?.request !== sent.request) return;
    now.refusal = answer.ok ? undefined : answer.body.error;
    if (answer.ok && answer.body.outcome !== "again") takeReceipt(now, sent, answer.body);
    // The next change may be what puts it right.
    if ([413, 422].includes(answer.status)) Object.assign(now, { sent: undefined, claim: sent.claim });
  }) ?? outbox.onChange();
  return answer.ok;
}

async function keepSending() {
  for (;;) {
    const woken = new Promise((resume) => (outbox.wake = () => resume(null)));
    let isMoving = false;
    for (const { key } of allSheets().filter(needsSending).reverse()) isMoving = (await sendSheet(key)) || isMoving;
    await Promise.race([woken, pause(isMoving ? 20 * Math.random() : 1000)]);
  }
}

/** Follow others' changes to a game. @param {string} key */
async function refreshSheet(key) {
  const before = sheetAt(key);
  if (!before?.base || before.sent) return;
  const answer = await ask(`/api/game?at=${before.base.address}&phone=${PHONE}&known=${before.known ?? ""}`);
  const view = answer?.ok && answer.body;
  // An answer that set out before one of our entries is out of date.
  if (view) changeSheet(key, (now) => now.sent || now.answers !== before.answers || reconcile(now, view));
  if (view) outbox.wake();
}

/** @param {Sheet} sheet */
const linkTo = (sheet) => `/board?${new URLSearchParams({ ...sheet.base?.link, sheet: sheet.key })}`;

addEventListener("online", () => outbox.wake());
addEventListener("storage", () => outbox.onChange());
addEventListener("pageshow", () => outbox.onChange());
addEventListener("beforeunload", (event) => !isAllStored() && allSheets().some(isUnsaved) && event.preventDefault());

