// Taking files from the user, and handing files to the user.

import { button, element, isInField } from "./dom";
import { questionDialog } from "./question";

/** MIME types by extension. A phone needs the type to know which of its apps can take a file. */
const TYPES: Record<string, string | undefined> = {
  txt: "text/plain",
  csv: "text/csv",
  html: "text/html",
  png: "image/png",
  zip: "application/zip",
};

/**
 * Call `take` with the files or text that the user drops or pastes on the page, outside its fields.
 */
export function onPasteOrDrop(take: (given: File[] | string) => unknown, signal: AbortSignal) {
  let isDraggingFromPage = false;

  function takeFrom(data: DataTransfer | null) {
    const text = data?.getData("text/plain");
    if (data?.files.length) take([...data.files]);
    else if (text?.trim()) take(text);
  }

  function onDrag(event: DragEvent) {
    if (isInField(event) && !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault(); // or the browser would navigate to the file
    if (event.type === "drop" && !isDraggingFromPage) takeFrom(event.dataTransfer);
  }

  addEventListener("dragover", onDrag, { signal });
  addEventListener("drop", onDrag, { signal });
  addEventListener("dragstart", () => (isDraggingFromPage = true), { signal });
  addEventListener("dragend", () => (isDraggingFromPage = false), { signal });
  addEventListener("paste", (event) => isInField(event) || takeFrom(event.clipboardData), {
    signal,
  });
}

export function fileName(title: string, extension: string) {
  const name = title
    .replace(/[^\p{L}\p{N}_]+/gu, "-")
    .slice(0, 80)
    .replace(/^-|-$/g, "");
  return `${name || "games"}.${extension}`;
}

/** Return the `href` and `download` properties of a link that saves `content` as a file. */
export const fileLink = (content: BlobPart, name: string) => ({
  href: URL.createObjectURL(new Blob([content], { type: "application/octet-stream" })),
  download: name,
});

export const isInstalled = () =>
  ("standalone" in navigator && navigator.standalone === true) ||
  matchMedia("(display-mode: standalone)").matches;

/**
 * Download a file, and return false if the user cancelled. An installed app shares the file where
 * it can, since on an iPhone it cannot download. Browsers refuse to share long after a tap; the
 * user is then asked to tap once more.
 */
export async function deliver(content: BlobPart, name: string, isRetry = false): Promise<boolean> {
  const files = [new File([content], name, { type: TYPES[name.split(".").pop()!] ?? "" })];
  if (isInstalled() && navigator.canShare?.({ files })) {
    const refusal = await navigator.share({ files }).catch((error: Error) => error);
    if (!refusal || refusal.name === "AbortError") return !refusal;
    if (!isRetry) {
      let retry: Promise<boolean> | undefined;
      const key = button("Save it", () => (retry = deliver(content, name, true)), "primary");
      const root = document.querySelector("#question")?.parentElement ?? document.body;
      await questionDialog(root)(`${name} is ready.`, [key]);
      return retry ?? false;
    }
  }
  element("a", fileLink(content, name)).click();
  return true;
}

/** Call `take` with the files chosen in a field, and clear it so that they can be chosen again. */
export function onChosen(field: HTMLInputElement, take: (files: File[]) => unknown) {
  field.onchange = () => {
    const files = [...(field.files ?? [])];
    field.value = "";
    if (files.length) take(files);
  };
}

/** The formats that games can be saved in, with their labels. Python writes all but the first. */
export const FORMATS = [
  ["boop", "Text (.boop)"],
  ["json", "JSON"],
  ["xlsx", "Workbook (.xlsx)"],
  ["csv", "CSV"],
  ["html", "A page (.html)"],
] as const;
export type SaveFormat = (typeof FORMATS)[number][0];

export const bytesOf = (base64: string) =>
  Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

export const base64OfBytes = (bytes: Uint8Array) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

export function base64Of(file: Blob) {
  return new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = reject;
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

export const inMebibytes = (bytes: number) => `${bytes / 2 ** 20} MiB`;

/**
 * Return a file's name, numbered if an earlier file has the same one. Files from two folders may
 * share a name, and games refer to their file by name.
 */
function distinctName(name: string, at: number, names: string[]) {
  return names.indexOf(name) === at ? name : name.replace(/(\.[^.]*)?$/, ` (${at + 1})$&`);
}

/** Read files into names and base64 data for Python, or return a message on why that failed. */
export async function toSend(files: File[], mostBytes: number) {
  if (files.reduce((sum, { size }) => sum + size, 0) > mostBytes)
    return `That is too large: at most ${inMebibytes(mostBytes)} can be opened here.`;
  const names = files.map(({ name }) => name).map(distinctName);
  const reading = files.map(async (file, at) => ({ name: names[at], data: await base64Of(file) }));
  return Promise.all(reading).catch(
    () => "That cannot be read. If it is a folder, choose the files in it.",
  );
}
