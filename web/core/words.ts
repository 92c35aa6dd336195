export const capital = (word: string) => word[0].toUpperCase() + word.slice(1);

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Returns words as a sentence lists them: `a, b and c`. */
export const listed = (words: string[]) =>
  words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.at(-1)}` : words.join();

/** A square at the start keeps its small letter. */
export const sentence = (words: string) => `${/^.\d/.test(words) ? words : capital(words)}.`;
