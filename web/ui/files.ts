// Files that the user gives, and is given.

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

export const bytesOf = (base64: string) =>
  Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

export function base64Of(file: Blob) {
  return new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = reject;
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.readAsDataURL(file);
  });
}
