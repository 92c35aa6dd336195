// Makes the browser's Back close an open dialog, as it does on Android by itself.
//
// The first dialog doubles the page's entry in the history. Back then arrives at the lower entry,
// which is passed over if no dialog is open. Nothing is done when a dialog closes, since a step
// back at that moment would race with wherever its answer leads.

const UNDER = "under a dialog";
const OVER = "over a dialog";

/** The list of games has an address of its own. */
const openDialog = () =>
  [...document.querySelectorAll<HTMLDialogElement>("dialog[open]:not([data-has-address])")].pop();

/** Returns the function to call after each change of the address. */
export function closeDialogsOnBack(ifAllowed: (change: () => void) => void) {
  let last = { state: history.state, link: location.href };
  const noteAddress = () => void (last = { state: history.state, link: location.href });

  function guard() {
    if (!openDialog() || history.state === OVER) return;
    ifAllowed(() => {
      history.replaceState(UNDER, "");
      history.pushState(OVER, "");
    });
    noteAddress();
  }

  new MutationObserver(guard).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  addEventListener("popstate", (event) => {
    if (history.state !== UNDER) return noteAddress();
    event.stopImmediatePropagation();
    if (last.state !== OVER) return history.forward();
    const dialog = openDialog();
    history.replaceState(dialog ? null : UNDER, "", last.link);
    noteAddress();
    if (dialog) dialog.close();
    else history.back();
  });
  return noteAddress;
}
