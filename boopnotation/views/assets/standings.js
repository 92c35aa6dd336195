let table = "";

watchHall(async (hall) => {
  if (hall.table === table) return;
  const response = await fetch(location.href);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
  const shown = document.querySelector("main");
  if (!fresh || !shown) throw new Error("The answer is not the standings.");
  const [across, down] = [Array.from(shown.querySelectorAll(".scroll"), (one) => one.scrollLeft), scrollY];
  shown.replaceWith(fresh);
  fresh.querySelectorAll(".scroll").forEach((one, index) => (one.scrollLeft = across[index] ?? 0));
  scrollTo(scrollX, down);
  table = hall.table;
});
connection.onChange = () => say(byId("offline"), !connection.isUp && "No connection to the server. Trying again…");
