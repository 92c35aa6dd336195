// Starting the study board, in place of what is shown without JavaScript.

const given = Array.from(byId("plain").querySelectorAll("script"), (script) => JSON.parse(script.textContent));
takeOpened(recall(`opened ${PLACE}`) ?? { games: given, problems }, keptChanges());
byId("plain").hidden = true;
byId("study").hidden = false;
for (const key of document.querySelectorAll("[data-closes]")) key.addEventListener("click", () => key.closest("dialog")?.close());
onhashchange = () => follow(location.hash);
// Another tab of this page.
onstorage = ({ key }) => {
  if (key === `opened ${PLACE}` || key === `saved ${PLACE}`) location.reload();
  if (key !== `changes ${PLACE}`) return;
  const link = linkTo();
  restore(keptChanges());
  startAfresh(link);
};
resumeUndoing();
follow(location.hash);
if (problems.errors && !originals.length) showProblems(problems.shown);
offerOverwritten();
const parted = games.filter(isParted).length;
if (parted) tell(`You had changed ${counted(parted, "game")} that this page no longer has as it was. Your version is under Games.`);
