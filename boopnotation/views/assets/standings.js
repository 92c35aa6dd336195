watch("/api/hall?", async () => {
  const response = await fetch(location.href);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
  const shown = document.querySelector("main");
  if (!fresh || !shown) throw new Error("The answer is not the standings.");
  if (fresh.innerHTML !== shown.innerHTML) shown.replaceWith(fresh);
});
