// Whether this phone may score.

const FOLDER = byId("main").dataset.folder ?? "";
const PHONE = recall("phone") ?? randomId();
remember("phone", PHONE);

function takeKeyFromLink() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return false;
  remember(`key ${FOLDER}`, key);
  if (isAllStored()) history.replaceState(null, "", location.pathname + location.search);
  return true;
}
takeKeyFromLink();
addEventListener("hashchange", () => takeKeyFromLink() && location.reload());
addEventListener("storage", () => (connection.key = recall(`key ${FOLDER}`)));
connection.key = recall(`key ${FOLDER}`);

/** Null if it may. */
async function whyNoScoring() {
  const { ok, body } = await insist("/api/access");
  if (!ok) return body.error;
  if (body.may_write) return null;
  return connection.key
    ? "This phone's link for scorers is out of date. To score, scan the organiser's new QR code."
    : "You are watching. To score, scan the organiser's QR code or open the link for scorers.";
}

