// What the desk knows, and sending the organiser's orders.

const desk = {
  /** @type {Desk | null} */
  state: null,
  /** @type {number | null} the round to show, if not the latest */
  round: null,
  /** @type {DeskView} */
  view: "desk",
  orders: 0,
  isBusy: false,
  onChange: () => {},
};
const latestRound = () => desk.state?.event?.rounds.length ?? 0;

/** @param {string | undefined} text */
function tell(text, isRefusal = false) {
  say(byId("said"), text);
  byId("said").className = isRefusal ? "notice" : "";
}
byId("said").onclick = () => tell("");

async function refreshDesk() {
  const orders = desk.orders;
  const answer = await ask("/api/desk?");
  if (orders !== desk.orders) return; // it set out before an order
  if (answer?.ok) desk.state = answer.body;
  say(byId("fault"), !answer ? "No connection to the server. Trying again…" : answer.body.error);
  desk.onChange();
}

/** It is sent once: the desk then shows whether it was carried out. @param {object} content */
async function order(content) {
  if (desk.isBusy) return tell("The last order is still being carried out.");
  desk.isBusy = true;
  tell("Working…");
  const answer = await ask("/api/desk", content);
  desk.orders++;
  await refreshDesk();
  desk.isBusy = false;
  if (!answer) tell("No answer came. Look whether it was done before you try again.", true);
  else tell(answer.ok ? answer.body.said : answer.body.error, !answer.ok);
  return answer?.ok ? answer.body : undefined;
}

/** @param {DeskView} view */
function showView(view) {
  desk.view = view;
  tell("");
  desk.onChange();
}

