// Files that the user gives, and is given.

/** The properties of a link that saves a file. */
export function fileLink(content: BlobPart, title: string, extension: string) {
  const name =
    title
      .replace(/[^\p{L}\p{N}_]+/gu, "-")
      .slice(0, 80)
      .replace(/^-|-$/g, "") || "games";
  return {
    href: URL.createObjectURL(new Blob([content], { type: "application/octet-stream" })),
    download: `${name}.${extension}`,
  };
}

export function base64Of(file: Blob) {
  return new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = reject;
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.readAsDataURL(file);
  });
}
