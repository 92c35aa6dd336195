// Files that the user gives, and is given.

import { button, element, isInField } from "./dom";
import { questionDialog } from "./question";

/** By these a phone knows which of its apps can take a file. */
const TYPES: Record<string, string | undefined> = {
  txt: "text/plain",
  csv: "text/csv",
  html: "text/html",
  png: "image/png",
  zip: "application/zip",
};

/** For whatever is dropped or pasted on the page, outside its fields. */
export function onPasteOrDrop(take: (given: File[] | string) => unknown, signal: AbortSignal) {
  let isDraggingOurs = false;

  function takeFrom(data: DataTransfer | null) {
    const text = data?.getData("text/plain");
    if (data?.files.length) take([...data.files]);
    else if (text?.trim()) take(text);
  }

  function onDrag(event: DragEvent) {
    if (isInField(event) && !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault(); // or the browser would leave for the file
    if (event.type === "drop" && !isDraggingOurs) takeFrom(event.dataTransfer);
  }

  addEventListener("dragover", onDrag, { signal });
  addEventListener("drop", onDrag, { signal });
  addEventListener("dragstart", () => (isDraggingOurs = true), { signal });
  addEventListener("dragend", () => (isDraggingOurs = false), { signal });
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

/** The properties of a link that saves a file. */
export const fileLink = (content: BlobPart, name: string) => ({
  href: URL.createObjectURL(new Blob([content], { type: "application/octet-stream" })),
  download: name,
});

export const isInstalled = () =>
  ("standalone" in navigator && navigator.standalone === true) ||
  matchMedia("(display-mode: standalone)").matches;

/**
 * Gives the person a file, and says whether it went. An installed app on an iPhone cannot download,
 * so it shares the file. A browser refuses that if the tap was long ago, and then one more is asked for.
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

/** Calls back with the files that are chosen in a field, which can then take the same ones again. */
export function onChosen(field: HTMLInputElement, take: (files: File[]) => unknown) {
  field.onchange = () => {
    const files = [...(field.files ?? [])];
    field.value = "";
    if (files.length) take(files);
  };
}

/** What games can be saved as. All but the first are written by Python. */
export const FORMATS = [
  ["boop", "Text (.boop)"],
  ["json", "JSON"],
  ["xlsx", "Workbook (.xlsx)"],
  ["csv", "CSV"],
  ["html", "A page (.html)"],
] as const;
export type Format = (typeof FORMATS)[number][0];

export const bytesOf = (base64: string) =>
  Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

export const textOfBytes = (bytes: Uint8Array) =>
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

/** Files from two folders may have one name, and games know their file by it. */
function distinctName(name: string, at: number, names: string[]) {
  return names.indexOf(name) === at ? name : name.replace(/(\.[^.]*)?$/, ` (${at + 1})$&`);
}

/** As Python takes them, or why they cannot be sent. */
export async function toSend(files: File[], mostBytes: number) {
  if (files.reduce((sum, { size }) => sum + size, 0) > mostBytes)
    return `That is too large: at most ${inMebibytes(mostBytes)} can be opened here.`;
  const names = files.map(({ name }) => name).map(distinctName);
  const reading = files.map(async (file, at) => ({ name: names[at], data: await base64Of(file) }));
  return Promise.all(reading).catch(
    () => "That cannot be read. If it is a folder, choose the files in it.",
  );
}
