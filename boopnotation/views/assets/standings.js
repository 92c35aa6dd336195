let table = "";

watchHall(async (hall) => {
  if (hall.table === table) return;
  const response = await fetch(location.href);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
  const shown = document.querySelector("main");
  if (!fresh || !shown) throw new Error("The answer is not the standings.");
  table = hall.table;
  if (fresh.isEqualNode(shown)) return; // or it would vanish under a finger that scrolls it
  const [across, down] = [Array.from(shown.querySelectorAll(".scroll"), (one) => one.scrollLeft), scrollY];
  shown.replaceWith(fresh);
  fresh.querySelectorAll(".scroll").forEach((one, index) => (one.scrollLeft = across[index] ?? 0));
  scrollTo(scrollX, down);
});
connection.onChange = () => sayIfOffline(byId("offline"));
