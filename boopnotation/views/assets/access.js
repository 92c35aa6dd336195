// Whether this phone may score.

const FOLDER = byId("main").dataset.folder ?? "";
const PHONE = recall("phone") ?? randomId();
remember("phone", PHONE);

/** The organiser's key scores too. */
function loadKey() {
  connection.key = recall(`desk ${FOLDER}`) ?? recall(`key ${FOLDER}`);
}

function takeKeyFromLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const [key, desk] = [link.get("key"), link.get("desk")];
  if (desk) remember(`desk ${FOLDER}`, desk);
  if (key && key !== recall(`key ${FOLDER}`)) {
    if (recall(`key ${FOLDER}`)) remember(`desk ${FOLDER}`, null); // they are renewed together
    remember(`key ${FOLDER}`, key);
  }
  if ((key || desk) && isAllStored()) history.replaceState(null, "", location.pathname + location.search);
  loadKey();
  return Boolean(key || desk);
}
takeKeyFromLink();
addEventListener("hashchange", () => takeKeyFromLink() && location.reload());
addEventListener("storage", loadKey);

/** Null if it may. */
async function whyNoScoring() {
  const { ok, body } = await insist("/api/access");
  if (!ok) return body.error;
  if (body.may_write) return null;
  return connection.key
    ? "This phone's link for scorers is out of date. To score, scan the organiser's new QR code."
    : "You are watching. To score, scan the organiser's QR code or open the link for scorers.";
}

