// Starting the study board, in place of what is shown without JavaScript.

function takeKept() {
  const given = Array.from(byId("plain").querySelectorAll("script"), (script) => JSON.parse(script.textContent));
  takeOpened(recall(`opened ${PLACE}`) ?? { games: given, problems: SETTING.problems }, keptChanges());
}

takeKept();
byId("plain").hidden = true;
byId("study").hidden = false;
for (const key of document.querySelectorAll("[data-closes]")) key.addEventListener("click", () => key.closest("dialog")?.close());
onhashchange = () => follow(location.hash);
// Another tab of this page.
onstorage = ({ key }) => {
  if (![`changes ${PLACE}`, `opened ${PLACE}`].includes(key ?? "")) return;
  const link = linkTo();
  takeKept();
  startAfresh(link);
};
follow(location.hash);
const parted = games.filter(({ id, original }) => id && !original).length;
if (parted) tell(`You had changed ${counted(parted, "game")} that this page no longer has as it was. Your version is under Games.`);
