// Talking to the server over a network that comes and goes.

const LEAST_PATIENCE = 4000;
const MOST_PATIENCE = 12000;
/** @type {{ isUp: boolean, key: string | null, patience: number, onChange: () => void }} */
const connection = { isUp: true, key: null, patience: LEAST_PATIENCE, onChange: () => {} };

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** @param {boolean} isUp */
function noteConnection(isUp) {
  if (isUp === connection.isUp) return;
  connection.isUp = isUp;
  connection.onChange();
}

/** @param {HTMLElement} line */
const sayIfOffline = (line) => say(line, !connection.isUp && "No connection to the server. Trying again…");

/**
 * @template {Route["url"]} Url
 * @param {Url} url @param {object} [body]
 * @returns {Promise<Answer<Url> | null>} null if no answer came
 */
async function ask(url, body) {
  const [request, start] = [new AbortController(), Date.now()];
  const timer = setTimeout(() => request.abort(), connection.patience); // iOS 15 has no AbortSignal.timeout
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: { "Content-Type": "application/json", Authorization: `Bearer ${connection.key}` },
      signal: request.signal,
    });
    const { ok, status } = response;
    const answer = { ok, status, body: status === 204 ? null : await response.json() };
    noteConnection(true);
    return answer;
  } catch {
    noteConnection(false);
    return null;
  } finally {
    clearTimeout(timer);
    connection.patience = Math.min(Math.max(2 * (Date.now() - start), LEAST_PATIENCE), MOST_PATIENCE);
  }
}

/** @template {Route["url"]} Url @param {Url} url @param {object} [body] */
async function insist(url, body) {
  let answer;
  while (!(answer = await ask(url, body))) await pause(1000);
  return answer;
}

/** The finished games are null while they stay the same. @param {(hall: Hall) => void | Promise<void>} onChange */
async function watchHall(onChange) {
  for (let known = { revision: "", results: "" }; ; await pause(1000)) {
    const answer = await ask(`/api/hall?revision=${known.revision}&results=${known.results}`);
    if (!answer?.ok || !answer.body) continue;
    try {
      await onChange(answer.body);
      known = answer.body;
    } catch {
      noteConnection(false);
    }
  }
}

