// Talking to the server over a network that comes and goes.

const PATIENCE = 4000;
/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

function takeKeyFromLink() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return false;
  localStorage.setItem("key", key);
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}
takeKeyFromLink();
addEventListener("hashchange", () => takeKeyFromLink() && location.reload());

let unsaved = 0;

/** @param {boolean} isUp */
function showConnection(isUp) {
  const notice = document.getElementById("offline");
  const text = `No connection to the server. ${unsaved ? "Your last entry is not saved yet. " : ""}Trying again…`;
  if (!isUp && notice.textContent !== text) notice.textContent = text;
  notice.hidden = isUp;
}

/**
 * @template {Route["url"]} Url
 * @param {Url} url @param {object} [body]
 * @returns {Promise<Answer<Url> | null>} null if no answer came
 */
async function ask(url, body) {
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: { "Content-Type": "application/json", Authorization: `Bearer ${localStorage.getItem("key")}` },
      signal: AbortSignal.timeout(PATIENCE),
    });
    const { ok, status } = response;
    const answer = { ok, status, body: status === 204 ? null : await response.json() };
    showConnection(true);
    return answer;
  } catch {
    showConnection(false);
    return null;
  }
}

/** @template {Route["url"]} Url @param {Url} url @param {object} [body] */
async function insist(url, body) {
  let answer;
  while (!(answer = await ask(url, body))) await pause(1000);
  return answer;
}

/**
 * Every try carries the same identifier, so the server acts on it once.
 * @template {Route["url"]} Url @param {Url} url @param {object} body
 */
async function send(url, body) {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  const request = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  unsaved++;
  const answer = await insist(url, { ...body, request });
  unsaved--;
  return answer;
}
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

/** @param {"/api/hall?"} url @param {(hall: Hall) => void | Promise<void>} onChange */
async function watch(url, onChange) {
  for (let revision = ""; ; await pause(1000)) {
    const answer = await ask(`${url}revision=${revision}`);
    if (!answer?.ok || !answer.body) continue;
    try {
      await onChange(answer.body);
      revision = answer.body.revision;
    } catch {
      showConnection(false);
    }
  }
}

async function mayWrite() {
  const { ok, body } = await insist("/api/access");
  return ok && body.may_write;
}

