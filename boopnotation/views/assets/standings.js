let table = "";

watchHall(async (hall) => {
  if (hall.table === table) return;
  const response = await fetch(location.href);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
  const shown = document.querySelector("main");
  if (!fresh || !shown) throw new Error("The answer is not the standings.");
  if (fresh.innerHTML !== shown.innerHTML) shown.replaceWith(fresh);
  table = hall.table;
});
connection.onChange = () => say(byId("offline"), !connection.isUp && "No connection to the server. Trying again…");
