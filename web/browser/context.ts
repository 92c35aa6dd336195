// The service, storage and navigation for a page that is its own HTML document, whether a server
// sent it or it was opened as a file.

import type { Context, FolderContext, Navigation, PageName } from "../ui/page";
import { browserStore, type Store } from "../ui/storage";
import { closeDialogsOnBack } from "./dialogs";
import { httpService, type AccessKey } from "./http-service";

const REMEMBERED = "has a way back";
const PATHS: Readonly<Record<PageName, string>> = {
  hall: "/",
  score: "/board",
  replay: "/view",
  study: "/study",
  standings: "/standings",
  desk: "/desk",
  sheets: "/sheets",
};

/**
 * Change the browser's history, and only log a failure. Safari limits how often the address may
 * change, and the next change makes up for a lost one.
 */
function ifAllowed(change: () => void) {
  try {
    change();
  } catch (error) {
    console.warn(error);
  }
}

export function browserNavigation(): Navigation {
  const noteAddress = closeDialogsOnBack(ifAllowed);
  function changeAddress(change: () => void) {
    ifAllowed(change);
    noteAddress();
  }

  return {
    here: () => new URL(location.href),
    linkTo(page, query = "") {
      const text = typeof query === "string" ? query : String(new URLSearchParams(query));
      return text ? `${PATHS[page]}?${text}` : PATHS[page];
    },
    go: (link) => location.assign(link),
    replace: (link) => location.replace(link),
    rewrite(link) {
      if (new URL(link, location.href).href === location.href) return;
      changeAddress(() => history.replaceState(history.state, "", link));
    },
    remember: () => changeAddress(() => history.pushState(REMEMBERED, "")),
    forget: () => history.state === REMEMBERED && history.back(),
    reload: () => location.reload(),
    setTitle: (title) => (document.title = title),
    onHashChange(listener, signal) {
      // If Back only closed a dialog, the address is already restored, so ignore the event.
      const onChange = ({ newURL }: HashChangeEvent) => newURL === location.href && listener();
      addEventListener("hashchange", onChange, { signal });
    },
  };
}

export function browserContext(): Context {
  return {
    service: httpService(() => null),
    storage: browserStore(),
    navigation: browserNavigation(),
  };
}

/**
 * Return this browser's access key for a folder. The organiser's key wins, since it can score too.
 */
function storedKey(storage: Store, folder: string): AccessKey | null {
  const desk = storage.recall<string>(`desk ${folder}`);
  if (desk) return { role: "organiser", secret: desk };
  const key = storage.recall<string>(`key ${folder}`);
  return key ? { role: "scorer", secret: key } : null;
}

/** Store the access keys in the page's link, and return whether the link had any. */
function takeKeyFromLink(storage: Store, folder: string) {
  const link = new URLSearchParams(location.hash.slice(1));
  const [key, desk] = [link.get("key"), link.get("desk")];
  if (!key && !desk) return false;
  if (desk) storage.remember(`desk ${folder}`, desk);
  const oldKey = storage.recall<string>(`key ${folder}`);
  if (key && key !== oldKey) {
    if (oldKey) storage.remember(`desk ${folder}`, null); // both keys are renewed together
    storage.remember(`key ${folder}`, key);
  }
  if (storage.isAllStored()) history.replaceState(null, "", location.pathname + location.search);
  return true;
}

/**
 * Return the service, storage and navigation for a page of a served folder, whose id and name are
 * attributes of the body.
 */
export function folderContext(): FolderContext {
  const { folderId: id = "", folderName: name = "" } = document.body.dataset;
  const storage = browserStore();
  takeKeyFromLink(storage, id);
  addEventListener("hashchange", () => {
    if (takeKeyFromLink(storage, id)) location.reload();
  });
  const service = httpService(() => storedKey(storage, id));
  return { service, storage, navigation: browserNavigation(), folder: { id, name } };
}

/** Fetch a file by its address relative to the page. */
export const fetchOwnFile = (name: string) => fetch(name);

export const fragmentHere = () => location.hash;
