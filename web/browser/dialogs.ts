// Makes the browser's Back close an open dialog, as it does on Android by itself.
//
// The first dialog adds a second history entry for the page. Back then arrives at the lower entry
// and closes the dialog, or goes further back if none is open. Closing a dialog leaves the history
// alone, since a step back then would race with any navigation that the dialog's answer starts.

const UNDER = "under a dialog";
const OVER = "over a dialog";

/**
 * Return the last open dialog, ignoring those with their own address, such as the list of games.
 */
const openDialog = () =>
  [...document.querySelectorAll<HTMLDialogElement>("dialog[open]:not([data-has-address])")].pop();

/** Make Back close an open dialog. Return a function to call after each change of the address. */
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
